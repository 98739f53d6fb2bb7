#pragma once

#include "engine/model/job.h"

/// A mapper that prints each word with a 1, and a reducer that adds the counts of each key.
[[nodiscard]] QString wordsScript();
[[nodiscard]] QString sumScript();
/// A word count for mrjob, whose second step gathers the words of each count.
[[nodiscard]] QString mrJobScript();

/// A script that runs these statements for each `line`, which has lost its line end. They start on
/// its line 4.
[[nodiscard]] QString forEachLine(const QString& statements);

/// A job of mapper.py and reducer.py, on the file in.txt. `options` start its command, and may name
/// another mapper or reducer.
[[nodiscard]] engine::Job pythonJob(const QString& mapper, const QString& reducer = sumScript(),
                                    const QString& options = {},
                                    const QByteArray& input = "b a\nb\n");
[[nodiscard]] engine::Job pythonListing(const QString& listing,
                                        const QByteArray& input = "b a\nb\n");

/// Whether the Python that runs jobs has mrjob. `./dev test` sees to that.
[[nodiscard]] bool hasMrJob();
