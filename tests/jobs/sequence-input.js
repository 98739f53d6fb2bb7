job.setInputFormat(SequenceFileInputFormat);
