package org.apache.hadoop.mapreduce;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import shufflescope.Driver;

/**
 * Hands a job to the engine at the point where Hadoop would copy the job's files to a cluster. This
 * class is in Hadoop's package because its superclass, JobSubmitter, is package-private.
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
