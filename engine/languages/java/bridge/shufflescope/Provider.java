package shufflescope;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.InetSocketAddress;
import org.apache.hadoop.conf.Configuration;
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
            case "getSystemDir":
            case "getStagingAreaDir": return "/tmp";
            default:
                Class<?> element = question.getReturnType().getComponentType();
                return element == null ? null : Array.newInstance(element, 0);
        }
    }
}
