import java.io.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class Departments {
  public static class ByDepartment extends
      Partitioner<LongWritable, Employee> {
    @Override
    public int getPartition(LongWritable key,
        Employee employee, int numReducers) {
      long deptno = key.get();
      if (deptno == 10) return 1;
      if (deptno == 20) return 2;
      return 3;
    }
  }

  public static class EmployeeMapper extends
      Mapper<LongWritable, Text,
        LongWritable, Employee> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.matches("[\\s,]*")) return; // blank
      String[] fields = line.split(",");
      Employee employee = new Employee();
      employee.empno = number(fields[0]);
      employee.ename = fields[1];
      employee.job = fields[2];
      employee.mgr = number(fields[3]);
      employee.hiredate = fields[4];
      employee.sal = number(fields[5]);
      employee.comm = number(fields[6]);
      employee.deptno = number(fields[7]);
      context.write(new LongWritable(employee.deptno),
        employee);
    }
  }

  static int number(String field) {
    if (field.isEmpty()) return 0;
    return Integer.parseInt(field);
  }

  public static class Employee implements Writable {
    int empno;
    String ename;
    String job;
    int mgr;
    String hiredate;
    int sal;
    int comm;
    int deptno;

    @Override
    public void write(DataOutput out)
        throws IOException {
      out.writeInt(empno);
      out.writeUTF(ename);
      out.writeUTF(job);
      out.writeInt(mgr);
      out.writeUTF(hiredate);
      out.writeInt(sal);
      out.writeInt(comm);
      out.writeInt(deptno);
    }

    @Override
    public void readFields(DataInput in)
        throws IOException {
      empno = in.readInt();
      ename = in.readUTF();
      job = in.readUTF();
      mgr = in.readInt();
      hiredate = in.readUTF();
      sal = in.readInt();
      comm = in.readInt();
      deptno = in.readInt();
    }

    @Override
    public String toString() {
      return "[" + empno + "\t" + ename + "\t"
        + sal + "\t" + deptno + "]";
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
    job.setJarByClass(Departments.class);
    job.setMapperClass(EmployeeMapper.class);
    job.setPartitionerClass(ByDepartment.class);
    job.setOutputKeyClass(LongWritable.class);
    job.setOutputValueClass(Employee.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
