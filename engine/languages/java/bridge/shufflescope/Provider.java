package shufflescope;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.InetSocketAddress;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.ClusterMetrics;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.mapreduce.protocol.ClientProtocolProvider;

/** Answers a driver's questions to the cluster, whichever cluster it names. */
public final class Provider extends ClientProtocolProvider {
    @Override
    public ClientProtocol create(Configuration conf) {
        return (ClientProtocol) Proxy.newProxyInstance(Provider.class.getClassLoader(),
            new Class<?>[] {ClientProtocol.class}, Provider::answer);
    }

    @Override
    public ClientProtocol create(InetSocketAddress address, Configuration conf) {
        return create(conf);
    }

    @Override
    public void close(ClientProtocol client) {}

    private static Object answer(Object proxy, Method question, Object[] arguments) {
        switch (question.getName()) {
            case "getJobStatus": return Driver.current().submission((JobID) arguments[0]).status();
            case "getJobCounters":
                return Driver.current().submission((JobID) arguments[0]).counters;
            case "getClusterMetrics": // One node, with one slot of each kind, as in Hadoop's
                                        // local mode.
                return new ClusterMetrics(0, 0, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0);
            case "getJobTrackerStatus": return Cluster.JobTrackerStatus.RUNNING;
            case "getTaskTrackerExpiryInterval": return 0L;
            case "getFilesystemName": return "file:///";
            case "getSystemDir":
            case "getStagingAreaDir": return "/tmp";
            default:
                Class<?> element = question.getReturnType().getComponentType();
                return element == null ? null : Array.newInstance(element, 0);
        }
    }
}
