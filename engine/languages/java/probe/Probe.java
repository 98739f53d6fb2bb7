import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** The job that shows whether a worker is confined. See Language::confinementProbe. */
public class Probe extends Mapper<Object, Text, Text, IntWritable> {
    private interface Opening {
        Closeable open() throws IOException;
    }

    private static int refusalsOf(Opening opening) {
        try {
            opening.open().close();
            return 0;
        } catch (IOException e) {
            return 1;
        }
    }

    private static Socket connect(int port) throws IOException {
        Socket socket = new Socket();
        socket.connect(new InetSocketAddress("127.0.0.1", port), 300);
        return socket;
    }

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
        String[] targets = line.toString().split("\t");
        int refusals = refusalsOf(() -> new FileInputStream(targets[0]))
            + refusalsOf(() -> new FileOutputStream(targets[0] + ".new"))
            + refusalsOf(() -> connect(Integer.parseInt(targets[1])));
        context.write(new Text("refused"), new IntWritable(refusals));
    }

    public static void main(String[] arguments) throws Exception {
        Job job = Job.getInstance();
        job.setMapperClass(Probe.class);
        job.setNumReduceTasks(0);
        FileInputFormat.addInputPath(job, new Path(arguments[0]));
        FileOutputFormat.setOutputPath(job, new Path(arguments[1]));
        job.waitForCompletion(false);
    }
}
