package shufflescope;

import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;

/**
 * The classes of a job's keys and values, each pair as an array of key class and value class.
 * Hadoop checks only the map's output against the classes that the driver declares. The other
 * declarations may be wrong, so those classes are taken from the mapper's and reducer's code.
 */
final class Types {
    final Class<?>[] input;
    final Class<?>[] mapOutput;
    final Class<?>[] output;

    /** `conf` says which copy of the job's classes these are. */
    Types(Submission job, JobConf conf) throws ClassNotFoundException {
        Class<?> mapper = job.mapApi.classOf(Api.Role.MAPPER, conf);
        Class<?> reducer = job.reduceApi.classOf(Api.Role.REDUCER, conf);
        Class<?>[] lines = {
            job.mapApi.classOf(Api.Role.INPUT_FORMAT, conf) == KeyValueTextInputFormat.class
                ? Text.class
                : LongWritable.class,
            Text.class};
        Class<?>[] declared = {conf.getMapOutputKeyClass(), conf.getMapOutputValueClass()};
        input = job.engineReads() ? lines : parameters(mapper, 0, lines);
        if (conf.getNumReduceTasks() == 0) {
            output = mapOutput = parameters(mapper, 2, mapper == null ? input : declared);
            return;
        }
        mapOutput = declared;
        for (Class<?> type : mapOutput) {
            if (!Writable.class.isAssignableFrom(type))
                throw new Mistake("not writable", type.getName());
        }
        output = reducer == null || !Checks.overrides(reducer, "reduce")
            ? mapOutput
            : parameters(reducer, 2,
                  new Class<?>[] {conf.getOutputKeyClass(), conf.getOutputValueClass()});
    }

    /**
     * Returns two of the four type arguments of a mapper or reducer, as in
     * `extends Mapper<A, B, C, D>`: A and B if `first` is 0, or C and D if it is 2. An argument
     * that is not a plain, concrete class is taken from `otherwise` instead.
     */
    private static Class<?>[] parameters(Class<?> stage, int first, Class<?>[] otherwise) {
        Class<?>[] pair = otherwise.clone();
        List<Type> parents = new ArrayList<>();
        for (Class<?> type = stage; type != null; type = type.getSuperclass()) {
            parents.add(type.getGenericSuperclass());
            parents.addAll(Arrays.asList(type.getGenericInterfaces()));
        }
        for (Type parent : parents) {
            if (!(parent instanceof ParameterizedType)
                || !parent.getTypeName().matches(
                    "org.apache.hadoop.mapred\\w*.(Mapper|Reducer)<.*"))
                continue;
            for (int side = 0; side < 2; side++) {
                Type type = ((ParameterizedType) parent).getActualTypeArguments()[first + side];
                if (type instanceof Class && type != Object.class
                    && !Modifier.isAbstract(((Class<?>) type).getModifiers()))
                    pair[side] = (Class<?>) type;
            }
        }
        return pair;
    }
}
