import java.io.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class Staff {
  public static class Employee implements Writable {
    String name;
    int salary;

    @Override
    public void write(DataOutput out)
        throws IOException {
      out.writeUTF(name);
      out.writeInt(salary);
    }

    @Override
    public void readFields(DataInput in)
        throws IOException {
      name = in.readUTF();
      salary = in.readInt();
    }

    @Override
    public String toString() {
      return name + "," + salary;
    }
  }

  public static class StaffMapper extends
      Mapper<LongWritable, Text,
        IntWritable, Employee> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.matches("[\\s,]*")) return; // blank
      String[] fields = line.split(",");
      Employee employee = new Employee();
      employee.name = fields[1];
      employee.salary = Integer.parseInt(fields[5]);
      int dept = Integer.parseInt(fields[7]);
      context.write(new IntWritable(dept), employee);
    }
  }

  public static class ListStaff extends
      Reducer<IntWritable, Employee,
        IntWritable, Employee> {
    @Override
    public void reduce(IntWritable dept,
        Iterable<Employee> employees, Context context)
        throws IOException, InterruptedException {
      for (Employee employee : employees)
        context.write(dept, employee);
    }
  }

  public static void main(String[] args)
      throws Exception {
    Configuration conf = new Configuration();
    args = new GenericOptionsParser(conf, args)
      .getRemainingArgs();
    Path in = new Path(args[0]);
    Path out = new Path(args[1]);

    Job job = Job.getInstance(conf);
    job.setJarByClass(Staff.class);
    job.setMapperClass(StaffMapper.class);
    job.setReducerClass(ListStaff.class);
    job.setOutputKeyClass(IntWritable.class);
    job.setOutputValueClass(Employee.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
