package org.apache.hadoop.mapreduce;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import shufflescope.Driver;

/**
 * Hands a job to the engine, where Hadoop would stage it. Its parent is private to this package.
 */
class EngineSubmitter extends JobSubmitter {
    EngineSubmitter(FileSystem files, ClientProtocol client) throws IOException {
        super(files, client);
    }

    @Override
    JobStatus submitJobInternal(Job job, Cluster cluster) {
        return Driver.current().submit(job);
    }
}
