#include "tests/support/python.h"

#include "engine/languages/registry.h"
#include "tests/support/jobs.h"

QString wordsScript()
{
    return "import sys\n"
           "for line in sys.stdin:\n"
           "    for word in line.split():\n"
           "        print(word, 1, sep='\\t')\n";
}

QString sumScript()
{
    return "import sys\n"
           "current, total = None, 0\n"
           "for line in sys.stdin:\n"
           "    key, count = line.split('\\t')\n"
           "    if current not in (None, key):\n"
           "        print(current, total, sep='\\t')\n"
           "        total = 0\n"
           "    current = key\n"
           "    total += int(count)\n"
           "if current:\n"
           "    print(current, total, sep='\\t')\n";
}

QString mrJobScript()
{
    return "from mrjob.job import MRJob\n"
           "from mrjob.step import MRStep\n"
           "class Count(MRJob):\n"
           "    def words(self, _, line):\n"
           "        for word in line.split():\n"
           "            self.increment_counter('Words', 'seen')\n"
           "            yield word, 1\n"
           "    def add(self, word, counts):\n"
           "        yield word, sum(counts)\n"
           "    def swap(self, word, count):\n"
           "        yield count, word\n"
           "    def gather(self, count, words):\n"
           "        yield count, sorted(words)\n"
           "    def steps(self):\n"
           "        return [MRStep(mapper=self.words, combiner=self.add, reducer=self.add),\n"
           "                MRStep(mapper=self.swap, reducer=self.gather)]\n"
           "if __name__ == '__main__':\n"
           "    Count.run()\n";
}

QString forEachLine(const QString& statements)
{
    return "import os, sys\nfor line in sys.stdin:\n    line = line.rstrip('\\n')\n    "
        + QString(statements).replace("\n", "\n    ") + u'\n';
}

engine::Job pythonJob(const QString& mapper, const QString& reducer, const QString& options,
                      const QByteArray& input)
{
    return pythonListing("//// mapper.py\n" + mapper + "//// reducer.py\n" + reducer
                             + "//// streaming.sh\nmapred streaming " + options
                             + " -file mapper.py -file reducer.py -mapper 'python3 mapper.py' "
                               "-reducer 'python3 reducer.py' -input input -output output\n",
                         input);
}

engine::Job pythonListing(const QString& listing, const QByteArray& input)
{
    return {.program = engine::streamingLanguage().programOf(listing),
            .inputs = {{.name = "in.txt", .content = input}}};
}

bool hasMrJob()
{
    const bool has = !runLocally(pythonJob("import mrjob\n")).outcome.failure;
#ifndef Q_OS_WIN // The Python of the Windows packages has only its standard library.
    if (!has)
        std::puts("Skipped: this Python has no mrjob. ./dev test uses one that has.");
#endif
    return has;
}
