<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>app</name>
    <message>
        <source>Marks solutions to a lesson&apos;s exercise.</source>
        <translation>批改某一课练习的解答。</translation>
    </message>
    <message>
        <source>This command.</source>
        <translation>本命令。</translation>
    </message>
    <message>
        <source>A lesson&apos;s id or folder.</source>
        <translation>课程的 id 或文件夹。</translation>
    </message>
    <message>
        <source>Also writes the marks as a table.</source>
        <translation>同时把结果写成表格。</translation>
    </message>
    <message>
        <source>check needs a lesson and at least one job.</source>
        <translation>check 需要指定一课和至少一个作业。</translation>
    </message>
    <message>
        <source>That lesson has no exercise.</source>
        <translation>这一课没有练习。</translation>
    </message>
    <message>
        <source>Add --help to see how it is called.</source>
        <translation>加上 --help 可查看用法。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>Writing %1 would overwrite a file that this command was given.</source>
        <translation>写入 %1 会覆盖传给本命令的文件。</translation>
    </message>
    <message>
        <source>The folder for %1 does not exist.</source>
        <translation>%1 所在的文件夹不存在。</translation>
    </message>
    <message>
        <source>The language: en or zh_CN.</source>
        <translation>语言：en 或 zh_CN。</translation>
    </message>
    <message>
        <source>Sets one of Hadoop&apos;s settings, over the job&apos;s own.</source>
        <translation>设置一个 Hadoop 配置项，优先于作业自身的配置。</translation>
    </message>
    <message>
        <source>-D needs name=value, but got %1</source>
        <translation>-D 的格式应为 name=value，实际为 %1</translation>
    </message>
    <message>
        <source>Writes a large made-up input.</source>
        <translation>生成大量模拟输入数据。</translation>
    </message>
    <message>
        <source>Such as &quot;words 128m skew 1.2 seed 7&quot;. The kinds are words, employees, phones and orders.</source>
        <translation>例如 &quot;words 128m skew 1.2 seed 7&quot;。种类有 words、employees、phones 和 orders。</translation>
    </message>
    <message>
        <source>The file to create. It must not exist.</source>
        <translation>要创建的文件，必须尚不存在。</translation>
    </message>
    <message>
        <source>generate needs a recipe and the name of a new file.</source>
        <translation>generate 需要指定生成规则和一个新文件名。</translation>
    </message>
    <message>
        <source>Lists the lessons: id, tab, title.</source>
        <translation>列出全部课程：id、制表符、标题。</translation>
    </message>
    <message>
        <source>Runs one lesson, prints its pages with their figures, and reports its mistakes.</source>
        <translation>运行一课，打印各页课文及其中的数值，并报告错误。</translation>
    </message>
    <message>
        <source>lessons takes no other arguments.</source>
        <translation>lessons 不接受其他参数。</translation>
    </message>
    <message>
        <source>A lesson&apos;s id or folder, a job or a work file to open in the window.</source>
        <translation>要在窗口中打开的课程 id 或文件夹、作业或工作文件。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>%1 is not a command, a lesson or a file.</source>
        <translation>%1 不是命令、课程或文件。</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>没有可用于打开窗口的显示器。</translation>
    </message>
    <message>
        <source>A lesson&apos;s id or folder, or a work file.</source>
        <translation>课程的 id 或文件夹，或一个工作文件。</translation>
    </message>
    <message>
        <source>A step from 0, a moment such as &quot;map 0 spill 1&quot;, or a phase: %1.</source>
        <translation>从 0 起的步数、形如 &quot;map 0 spill 1&quot; 的时刻，或一个阶段：%1。</translation>
    </message>
    <message>
        <source>The lesson&apos;s page, from 1.</source>
        <translation>课程的页码，从 1 起。</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels.</source>
        <translation>图片的像素尺寸。</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light 或 dark。</translation>
    </message>
    <message>
        <source>--size must be from 320x200 to 8192x8192.</source>
        <translation>--size 必须在 320x200 到 8192x8192 之间。</translation>
    </message>
    <message>
        <source>The lesson has no page %1.</source>
        <translation>这一课没有第 %1 页。</translation>
    </message>
    <message>
        <source>--at must be a phase, a moment of this run, or a step from 0 to %1.</source>
        <translation>--at 必须是一个阶段、本次运行的某个时刻，或 0 到 %1 之间的步数。</translation>
    </message>
    <message>
        <source>Runs a job, and prints its counters.</source>
        <translation>运行作业并打印计数器。</translation>
    </message>
    <message>
        <source>Files or folders to read.</source>
        <translation>要读取的文件或文件夹。</translation>
    </message>
    <message>
        <source>The folder to create. It must not exist.</source>
        <translation>要创建的文件夹，必须尚不存在。</translation>
    </message>
    <message>
        <source>Gives the job a cache file.</source>
        <translation>给作业提供一个缓存文件。</translation>
    </message>
    <message>
        <source>Writes status, counters, splits and spills as JSON.</source>
        <translation>以 JSON 写出状态、计数器、切片和溢写。</translation>
    </message>
    <message>
        <source>run needs a job, at least one input and an output folder.</source>
        <translation>run 需要一个作业、至少一个输入和一个输出文件夹。</translation>
    </message>
    <message>
        <source>The job was interrupted</source>
        <translation>作业已被中断</translation>
    </message>
    <message>
        <source>Picks the Java driver, if there are several.</source>
        <translation>有多个 Java 驱动类时，指定其中一个。</translation>
    </message>
    <message>
        <source>That of Java files which are not UTF-8, such as GBK.</source>
        <translation>非 UTF-8 的 Java 文件所用的编码，例如 GBK。</translation>
    </message>
    <message>
        <source>export needs a lesson and the name of a new folder.</source>
        <translation>export 需要指定一课和一个新文件夹名。</translation>
    </message>
    <message>
        <source>Draws the window at one moment of a lesson, or saves a handout.</source>
        <translation>绘制某一课在某一时刻的窗口画面，或保存讲义。</translation>
    </message>
    <message>
        <source>The picture to write: .png, .svg or .pdf; or .csv for the counters.</source>
        <translation>要写出的图片：.png、.svg 或 .pdf；计数器则用 .csv。</translation>
    </message>
    <message>
        <source>Draws only the stage and its caption.</source>
        <translation>只画演示区和说明文字。</translation>
    </message>
    <message>
        <source>Draws a page of a PDF for each key moment of the run.</source>
        <translation>运行中的每个关键时刻各画一页 PDF。</translation>
    </message>
    <message>
        <source>render needs a lesson, and a file whose name ends in .png, .svg, .pdf or .csv.</source>
        <translation>render 需要指定一课，以及一个以 .png、.svg、.pdf 或 .csv 结尾的文件名。</translation>
    </message>
    <message>
        <source>A storyboard&apos;s name must end in .pdf.</source>
        <translation>分步图解的文件名必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>The standard output could not be written.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>Runs the lesson&apos;s %1.</source>
        <translation>运行课程的 %1 版本。</translation>
    </message>
    <message>
        <source>Your latest changes could not be saved.</source>
        <translation>最近的修改没能保存。</translation>
    </message>
    <message>
        <source>Lets Maven fetch the libraries that a pom.xml lists.</source>
        <translation>让 Maven 下载 pom.xml 中列出的库。</translation>
    </message>
    <message>
        <source>What else the driver and its jobs wrote is in %1.</source>
        <translation>驱动类及其作业写出的其他文件在 %1 中。</translation>
    </message>
    <message>
        <source>whole for the whole picture, or task for the inside of a task.</source>
        <translation>whole 表示全景图，task 表示任务内部。</translation>
    </message>
    <message>
        <source>This lesson has no %1.</source>
        <translation>本课没有 %1 代码。</translation>
    </message>
    <message>
        <source>Jobs or work files to mark.</source>
        <translation>要批改的作业或工作文件。</translation>
    </message>
    <message>
        <source>Runs Java and Python even where this system cannot confine them.</source>
        <translation>即使本系统无法隔离 Java 和 Python，也运行它们。</translation>
    </message>
    <message>
        <source>This system cannot confine the job, so it could do anything that you can. If you trust it, add --allow-unconfined.</source>
        <translation>本系统无法隔离这个作业，它将拥有与你相同的权限。如果信任它，请加上 --allow-unconfined。</translation>
    </message>
    <message>
        <source>Writes a Java or Python job and its input as a project for Hadoop.</source>
        <translation>把 Java 或 Python 作业及其输入写成可在 Hadoop 上运行的项目。</translation>
    </message>
    <message>
        <source>Runs a MapReduce job as Hadoop 3.4.2 does, and plays it step by step.

Commands, each with its own --help:
  run JOB INPUT... OUTPUT   Runs a job and prints its counters.
  streaming OPTION...       Runs a job as &quot;mapred streaming&quot; does.
  lessons                   Lists the lessons.
  check LESSON JOB...       Marks solutions to a lesson&apos;s exercise.
  render LESSON FILE        Draws the window at one moment.
  export LESSON FOLDER      Writes a project that runs on Hadoop.
  generate RECIPE FILE      Writes a large made-up input.</source>
        <translation>像 Hadoop 3.4.2 一样运行 MapReduce 作业，并单步播放。

命令（每个都有自己的 --help）：
  run JOB INPUT... OUTPUT   运行作业并打印计数器。
  streaming OPTION...       像“mapred streaming”一样运行作业。
  lessons                   列出课程。
  check LESSON JOB...       批改课程练习的解答。
  render LESSON FILE        画出某一时刻的窗口。
  export LESSON FOLDER      写出可在 Hadoop 上运行的项目。
  generate RECIPE FILE      生成大型模拟输入。</translation>
    </message>
    <message>
        <source>Runs a job of Hadoop Streaming. It takes the options of &quot;mapred streaming&quot;:

  shufflescope streaming [-D name=value]... [-files FILE,...]
      -input PATH -output FOLDER -mapper COMMAND
      [-combiner COMMAND] [-reducer COMMAND|aggregate|NONE]
      [-numReduceTasks N] [-partitioner CLASS] [-cmdenv name=value]...
      [-inputformat CLASS] [-outputformat CLASS] [-lazyOutput]
      [--report FILE]
</source>
        <translation>运行 Hadoop Streaming 作业，选项与“mapred streaming”相同：

  shufflescope streaming [-D name=value]... [-files FILE,...]
      -input PATH -output FOLDER -mapper COMMAND
      [-combiner COMMAND] [-reducer COMMAND|aggregate|NONE]
      [-numReduceTasks N] [-partitioner CLASS] [-cmdenv name=value]...
      [-inputformat CLASS] [-outputformat CLASS] [-lazyOutput]
      [--report FILE]
</translation>
    </message>
    <message>
        <source>--report needs the name of a file.</source>
        <translation>--report 后面需要一个文件名。</translation>
    </message>
    <message>
        <source>A .js, .java or .py file, a folder of Java or Python, or a jar.</source>
        <translation>.js、.java 或 .py 文件，Java 或 Python 文件夹，或者 jar 包。</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>a group and a name</source>
        <translation>组名和名称</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>一个整数</translation>
    </message>
    <message>
        <source>There is no cache file called %1</source>
        <translation>没有名为 %1 的缓存文件</translation>
    </message>
    <message>
        <source>A job reads only the cache files that it is given: with --cache on the command line, or on the Input tab.</source>
        <translation>作业只能读取提供给它的缓存文件：在命令行用 --cache，或在“输入”页添加。</translation>
    </message>
    <message>
        <source>The values are a stream, not an array: they have no &quot;%1&quot;</source>
        <translation>values 是数据流而不是数组，没有 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Go through them once with for (const value of values), or copy them with Array.from(values).</source>
        <translation>请用 for (const value of values) 遍历一次，或用 Array.from(values) 复制出来。</translation>
    </message>
    <message>
        <source>a plain function, neither async nor a generator</source>
        <translation>一个普通函数，不能是 async 函数或生成器</translation>
    </message>
    <message>
        <source>the key type and the value type that it writes, such as Text and IntWritable</source>
        <translation>它写出的键类型和值类型，例如 Text 和 IntWritable</translation>
    </message>
    <message>
        <source>the name of a setting</source>
        <translation>配置项名称</translation>
    </message>
    <message>
        <source>a string or a number</source>
        <translation>字符串或数字</translation>
    </message>
    <message>
        <source>Only the last job of a chain can be followed by another</source>
        <translation>只有作业链的最后一个作业才能再接下一个</translation>
    </message>
    <message>
        <source>The partitioner cannot compare %1 with %2</source>
        <translation>分区器无法比较 %1 和 %2</translation>
    </message>
    <message>
        <source>a list of bounds in rising order</source>
        <translation>按升序排列的边界列表</translation>
    </message>
    <message>
        <source>a list of lists with no value in two of them</source>
        <translation>一组列表，且同一个值不能出现在两个列表中</translation>
    </message>
    <message>
        <source>a number of buckets</source>
        <translation>桶的个数</translation>
    </message>
    <message>
        <source>hashCode must return a whole number, but returned %1</source>
        <translation>hashCode 必须返回整数，却返回了 %1</translation>
    </message>
    <message>
        <source>a class name</source>
        <translation>类名</translation>
    </message>
    <message>
        <source>There is already a type called %1</source>
        <translation>已经有名为 %1 的类型</translation>
    </message>
    <message>
        <source>%1 has no field called %2</source>
        <translation>%1 没有名为 %2 的字段</translation>
    </message>
    <message>
        <source>undefined is what a missing field or a missing argument gives.</source>
        <translation>缺少字段或缺少参数时会得到 undefined。</translation>
    </message>
    <message>
        <source>A utf field holds at most 65535 bytes.</source>
        <translation>utf 字段最多容纳 65535 字节。</translation>
    </message>
    <message>
        <source>NaN is what Number() gives for text that is not a number.</source>
        <translation>对不是数字的文本调用 Number() 会得到 NaN。</translation>
    </message>
    <message>
        <source>It is too large for a float. Use a double.</source>
        <translation>它超出了 float 的范围，请改用 double。</translation>
    </message>
    <message>
        <source>It is not a whole number. Round it, or use a double.</source>
        <translation>它不是整数。请取整，或改用 double。</translation>
    </message>
    <message>
        <source>It does not fit in the 32 bits of an int. Use a long.</source>
        <translation>它超出了 int 的 32 位范围，请改用 long。</translation>
    </message>
    <message>
        <source>From 2^53 on, JavaScript cannot hold whole numbers exactly.</source>
        <translation>从 2^53 起，JavaScript 无法精确表示整数。</translation>
    </message>
    <message>
        <source>Cannot write %1 as %2</source>
        <translation>无法把 %1 写成 %2</translation>
    </message>
    <message>
        <source>The job declares %1 here, but the code wrote %2. Change one of the two.</source>
        <translation>作业在此声明的是 %1，代码写出的却是 %2。请修改其中之一。</translation>
    </message>
    <message>
        <source>A script must have from 1 to %1 jobs</source>
        <translation>一个脚本中的作业数必须在 1 到 %1 之间</translation>
    </message>
    <message>
        <source>(Lines after the first %1 of this task are left out.)</source>
        <translation>（本任务前 %1 行之后的日志已省略。）</translation>
    </message>
    <message>
        <source>The context or the values were used outside the function that received them</source>
        <translation>context 或 values 只能在接收它们的函数内使用</translation>
    </message>
    <message>
        <source>Only a mapper has an input split, and a comparator can neither read nor write.</source>
        <translation>只有 Mapper 才有输入切片；比较器既不能读也不能写。</translation>
    </message>
    <message>
        <source>Counters are for a few totals. To count every key, write it as a record.</source>
        <translation>计数器只适合少量汇总。要统计每个键，请把它写成记录。</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>它必须是 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>It must be a fraction between 0 and 1, such as 0.8.</source>
        <translation>它必须是 0 到 1 之间的小数，例如 0.8。</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>它必须是 true 或 false。</translation>
    </message>
    <message>
        <source>It must list tasks, such as m0,r2 for map 0 and reducer 2.</source>
        <translation>它必须是任务列表，例如 m0,r2 表示 map 0 和 reduce 2。</translation>
    </message>
    <message>
        <source>There is no setting called %1</source>
        <translation>没有名为 %1 的配置项</translation>
    </message>
    <message>
        <source>Hadoop splits the line at one ASCII character.</source>
        <translation>Hadoop 只按一个 ASCII 字符切分该行。</translation>
    </message>
    <message>
        <source>It must name an encoding, such as GBK.</source>
        <translation>它必须是编码名称，例如 GBK。</translation>
    </message>
    <message>
        <source>%1 must be less than %2.</source>
        <translation>%1 必须小于 %2。</translation>
    </message>
    <message>
        <source>ShuffleScope does not support the setting %1</source>
        <translation>ShuffleScope 不支持配置项 %1</translation>
    </message>
    <message>
        <source>Hadoop may run a combiner any number of times, or not at all, so it must not change the result.</source>
        <translation>Combiner 可能运行多次，也可能一次都不运行，所以有没有它，结果都必须相同。</translation>
    </message>
    <message>
        <source>Without the combiner, the job fails: %1.</source>
        <translation>去掉 Combiner 后作业失败：%1。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>With the combiner, %1 gives %2; without it, %3.</source>
        <translation>使用 Combiner 时，%1的结果是 %2；不使用时是 %3。</translation>
    </message>
    <message>
        <source>the job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>%1 has no hashCode, so the partition depends on the object and not on its fields, and equal keys can go to different reducers. Give it a hashCode method, or set a partitioner.</source>
        <translation>%1 没有 hashCode，分区取决于对象本身而不是字段，相等的键可能进入不同的 Reducer。请为它添加 hashCode 方法，或设置分区器。</translation>
    </message>
    <message>
        <source>Reducer %1 gets %2 of the %3 records, so the others stand idle while the job waits for it.</source>
        <translation>reduce %1 分到了 %3 条记录中的 %2 条，其余 Reducer 闲置，整个作业都在等它。</translation>
    </message>
    <message>
        <source>The comparator does not give zero for %1 and itself, so equal keys never form a group and each record gets a call of its own.</source>
        <translation>比较器比较%1与它自身时不返回零，因此相等的键永远不会成组，每条记录都单独调用一次。</translation>
    </message>
    <message>
        <source>The comparator contradicts itself: %1 No sort can obey it.</source>
        <translation>比较器自相矛盾：%1这样无法排序。</translation>
    </message>
    <message>
        <source>for %1 and %2 it gives %3, and the other way round %4.</source>
        <translation>比较%1和%2得到 %3，反过来却得到 %4。</translation>
    </message>
    <message>
        <source>%1 is not after %2, and %2 is not after %3, yet %1 is after %3.</source>
        <translation>%1不在%2之后，%2不在%3之后，%1却在%3之后。</translation>
    </message>
    <message>
        <source>%1 and %2 belong to one group, but other keys sort between them, so they are reduced apart. Grouping compares only neighbours: sort first by what the grouping comparator looks at.</source>
        <translation>%1和%2属于同一组，但排序后中间隔着别的键，因此被分开处理。分组只比较相邻的键：排序时请先比较分组所依据的字段。</translation>
    </message>
    <message>
        <source>%1 and %2 belong to one group, but they go to reducers %3 and %4, so each has only part of it. Partition by what the keys of a group have in common, and nothing else.</source>
        <translation>%1和%2属于同一组，却分别进入 reduce %3 和 reduce %4，各自只收到一部分。请只按同组键的共同部分分区。</translation>
    </message>
    <message>
        <source>The input %1 is not a regular file</source>
        <translation>输入 %1 不是普通文件</translation>
    </message>
    <message>
        <source>The input has more than %1 files</source>
        <translation>输入超过 %1 个文件</translation>
    </message>
    <message>
        <source>Cannot read the folder %1</source>
        <translation>无法读取文件夹 %1</translation>
    </message>
    <message>
        <source>To read folders inside the input folder, set %1 to true.</source>
        <translation>要读取输入文件夹内的子文件夹，请把 %1 设为 true。</translation>
    </message>
    <message>
        <source>Hadoop does not see files whose names start with _ or a dot.</source>
        <translation>Hadoop 会忽略名称以 _ 或点开头的文件。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not valid %3 text</source>
        <translation>%2 的第 %1 行不是有效的 %3 文本</translation>
    </message>
    <message>
        <source>%1 has a line longer than %2 MB, at byte %3</source>
        <translation>%1 在第 %3 字节处有一行超过 %2 MB</translation>
    </message>
    <message>
        <source>%1 and %2 hold different classes of keys or values</source>
        <translation>%1 和 %2 的键或值类型不同</translation>
    </message>
    <message>
        <source>%1 holds objects of this class. Declare a writable called %2 with the same fields.</source>
        <translation>%1 存放的是该类的对象。请声明一个名为 %2、字段相同的 writable。</translation>
    </message>
    <message>
        <source>%1 is compressed with %2</source>
        <translation>%1 是用 %2 压缩的</translation>
    </message>
    <message>
        <source>The fields of %1 do not match the bytes in %2</source>
        <translation>%1 的字段与 %2 中的字节不符</translation>
    </message>
    <message>
        <source>The sequence file %1 is damaged or cut short near byte %2</source>
        <translation>序列文件 %1 在第 %2 字节附近损坏或被截断</translation>
    </message>
    <message>
        <source>The input makes more than %1 splits</source>
        <translation>输入产生的切片超过 %1 个</translation>
    </message>
    <message>
        <source>Raise %1, or the number of lines for each map.</source>
        <translation>请调大 %1，或增加每个 map 的行数。</translation>
    </message>
    <message>
        <source>With %1 reducers, the partitioner must give a number from 0 to %2.</source>
        <translation>有 %1 个 Reducer 时，分区器必须返回 0 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>The map spilled more than %1 times</source>
        <translation>该 map 溢写超过 %1 次</translation>
    </message>
    <message>
        <source>Use a larger buffer, or look for a loop that writes without end.</source>
        <translation>请加大缓冲区，或检查是否在死循环中写出记录。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of an output file</source>
        <translation>&quot;%1&quot; 不能作为输出文件名</translation>
    </message>
    <message>
        <source>Use a plain name inside the output folder, such as errors.log or 2024/may.txt.</source>
        <translation>请使用输出文件夹内的普通名称，例如 errors.log 或 2024/may.txt。</translation>
    </message>
    <message>
        <source>A task may create at most %1 files</source>
        <translation>一个任务最多创建 %1 个文件</translation>
    </message>
    <message>
        <source>Two tasks commit a file called %1: %2 and %3</source>
        <translation>两个任务提交了同名文件 %1：%2 和 %3</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>A job never writes over earlier results. Name a new folder, or remove this one yourself.</source>
        <translation>作业从不覆盖已有的结果。请指定新文件夹，或自行删除这个文件夹。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1</source>
        <translation>无法创建文件夹 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a recipe for at most 8 GB, such as &quot;words 128m skew 1.2 seed 7&quot;</source>
        <translation>&quot;%1&quot; 不是有效的生成规则（最多 8 GB），正确写法如 &quot;words 128m skew 1.2 seed 7&quot;</translation>
    </message>
    <message>
        <source>The task failed %1 times, which is all the attempts that it is allowed</source>
        <translation>任务失败了 %1 次，已达到尝试次数上限</translation>
    </message>
    <message>
        <source>The setting shufflescope.attempt.fail made each one fail.</source>
        <translation>每次尝试都失败，是因为设置了 shufflescope.attempt.fail。</translation>
    </message>
    <message>
        <source>The job has %1 maps and %2 reducers, each numbered from 0.</source>
        <translation>作业有 %1 个 map 和 %2 个 Reducer，编号都从 0 开始。</translation>
    </message>
    <message>
        <source>%1 maps times %2 reducers is more than %3 segments</source>
        <translation>%1 个 map 乘以 %2 个 Reducer，超过了 %3 个数据段</translation>
    </message>
    <message>
        <source>Use larger splits or fewer reducers.</source>
        <translation>请使用更大的切片或更少的 Reducer。</translation>
    </message>
    <message>
        <source>The cache file %1 is larger than %2 MB</source>
        <translation>缓存文件 %1 超过 %2 MB</translation>
    </message>
    <message>
        <source>Two cache files are called %1</source>
        <translation>有两个缓存文件都叫 %1</translation>
    </message>
    <message>
        <source>Cannot read %1: there is no such readable file</source>
        <translation>无法读取 %1：文件不存在或不可读</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB</source>
        <translation>%1 超过 %2 MB</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>请把文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>A combiner&apos;s output takes the place of the mapper&apos;s, so it must write the mapper&apos;s types: %1 and %2.</source>
        <translation>Combiner 的输出会取代 Mapper 的输出，所以必须写出与 Mapper 相同的类型：%1 和 %2。</translation>
    </message>
    <message>
        <source>  at line %1 of the job</source>
        <translation>  位于作业第 %1 行</translation>
    </message>
    <message>
        <source>  in task %1</source>
        <translation>  位于任务 %1</translation>
    </message>
    <message>
        <source>  on line %1 of %2: %3</source>
        <translation>  正在处理 %2 的第 %1 行：%3</translation>
    </message>
    <message>
        <source>  on the key %1</source>
        <translation>  正在处理键 %1</translation>
    </message>
    <message>
        <source>The job ran out of memory</source>
        <translation>作业内存耗尽</translation>
    </message>
    <message>
        <source>Job code may use about %1 MB. Look for a list or a string that grows without end.</source>
        <translation>作业代码最多可用约 %1 MB。请检查是否有无限增长的列表或字符串。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>toString must return a string, but returned %1</source>
        <translation>toString 必须返回字符串，却返回了 %1</translation>
    </message>
    <message>
        <source>The partitioner must return a whole number.</source>
        <translation>分区器必须返回整数。</translation>
    </message>
    <message>
        <source>a file name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>A comparator must return a number, but returned %1</source>
        <translation>比较器必须返回数字，却返回了 %1</translation>
    </message>
    <message>
        <source>Return less than zero if the first key comes first, zero if the two are equal, and more than zero otherwise. Strings cannot be subtracted: compare them with &lt; and &gt;.</source>
        <translation>第一个键在前时返回负数，两者相等时返回零，否则返回正数。字符串不能相减：请用 &lt; 和 &gt; 比较。</translation>
    </message>
    <message>
        <source>The long %1 is beyond 2^53, so JavaScript cannot hold it exactly</source>
        <translation>long 值 %1 超过 2^53，JavaScript 无法精确表示</translation>
    </message>
    <message>
        <source>%1 needs %2, but got %3</source>
        <translation>%1 需要%2，实际传入的是 %3</translation>
    </message>
    <message>
        <source>This JDK and these Hadoop jars do not work together</source>
        <translation>这个 JDK 与这些 Hadoop jar 包不能配合使用</translation>
    </message>
    <message>
        <source>(The jobs succeeded, but the driver ended with status %1.)</source>
        <translation>（作业都成功了，但驱动类的退出状态是 %1。）</translation>
    </message>
    <message>
        <source>The driver ran that long without submitting a job or ending.</source>
        <translation>在这段时间内，驱动类既没有提交作业，也没有结束。</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a jar</source>
        <translation>文件已损坏，或者不是 jar 包</translation>
    </message>
    <message>
        <source>The job has no class with a main method</source>
        <translation>作业中没有带 main 方法的类</translation>
    </message>
    <message>
        <source>Open the driver, which sets up the Job and submits it, or its whole folder.</source>
        <translation>请打开负责设置并提交 Job 的驱动类，或它所在的整个文件夹。</translation>
    </message>
    <message>
        <source>Choose the driver with --main, from: %1</source>
        <translation>请用 --main 从以下驱动类中选择：%1</translation>
    </message>
    <message>
        <source>The driver ended with status %1 and submitted no job</source>
        <translation>驱动类以状态 %1 结束，没有提交作业</translation>
    </message>
    <message>
        <source>No earlier job wrote there, and no input file has that name.</source>
        <translation>前面的作业没有写到那里，输入文件中也没有这个名字。</translation>
    </message>
    <message>
        <source>Each path of MultipleInputs has its own mapper, so give an input called %1.</source>
        <translation>MultipleInputs 的每个路径各有自己的 Mapper，所以请提供名为 %1 的输入。</translation>
    </message>
    <message>
        <source>Give the job a cache file called %1.</source>
        <translation>请给作业一个名为 %1 的缓存文件。</translation>
    </message>
    <message>
        <source>A mapper&apos;s keys and values must be Writable, and %1 is not. Check the imports: Text is org.apache.hadoop.io.Text.</source>
        <translation>Mapper 的键和值必须是 Writable，而 %1 不是。请检查 import：Text 应为 org.apache.hadoop.io.Text。</translation>
    </message>
    <message>
        <source>The job tried to connect to a cluster, and was stopped</source>
        <translation>作业试图连接集群，已被停止</translation>
    </message>
    <message>
        <source>Here, FileSystem.get gives a scratch folder for every path.</source>
        <translation>在这里，FileSystem.get 会把所有路径都放进一个临时文件夹。</translation>
    </message>
    <message>
        <source>The task called System.exit(%1)</source>
        <translation>任务调用了 System.exit(%1)</translation>
    </message>
    <message>
        <source>Hadoop makes its own %1 objects, with a constructor that takes no arguments. Once a class has another constructor, Java no longer supplies that one. Add: public %1() {}</source>
        <translation>Hadoop 要用无参构造方法自己创建 %1 对象。类一旦有了别的构造方法，Java 就不再自动提供无参的。请添加：public %1() {}</translation>
    </message>
    <message>
        <source>Hadoop makes its own %1 objects, and an inner class cannot be made without an object of the outer one. Declare it static.</source>
        <translation>Hadoop 要自己创建 %1 对象，而内部类离开外部类的对象就无法创建。请把它声明为 static。</translation>
    </message>
    <message>
        <source>readFields wants other bytes than write wrote. It must read the same fields, with the same types, in the same order.</source>
        <translation>readFields 读取的字节与 write 写出的不一致。两者的字段、类型和顺序必须完全相同。</translation>
    </message>
    <message>
        <source>The write and readFields of %1 disagree, so its fields arrive mixed up. readFields must read just what write writes, in this order: %2.</source>
        <translation>%1 的 write 与 readFields 不一致，字段读回来就乱了。readFields 必须恰好读取 write 写出的内容，顺序是：%2。</translation>
    </message>
    <message>
        <source>%1.%2 overrides nothing, so Hadoop never calls it and runs its own %3. The name and the parameter types must match exactly; add @Override, and the compiler checks that.</source>
        <translation>%1.%2 没有重写任何方法，所以 Hadoop 从不调用它，而是运行默认的 %3。方法名和参数类型必须完全一致；加上 @Override，编译器就会替你检查。</translation>
    </message>
    <message>
        <source>Hadoop never calls this compare of %1, and uses the key&apos;s compareTo. Both parameters must be declared as WritableComparable.</source>
        <translation>Hadoop 从不调用 %1 的这个 compare，而是使用键的 compareTo。两个参数都必须声明为 WritableComparable。</translation>
    </message>
    <message>
        <source>The first two types in extends Mapper&lt;…&gt; or Reducer&lt;…&gt; must be those that arrive. For lines of text, a mapper gets LongWritable and Text.</source>
        <translation>extends Mapper&lt;…&gt; 或 Reducer&lt;…&gt; 中的前两个类型必须与传入的一致。按行读文本时，Mapper 得到的是 LongWritable 和 Text。</translation>
    </message>
    <message>
        <source>A mapper must write just the classes that the driver names in setMapOutputKeyClass and setMapOutputValueClass, or else in setOutputKeyClass and setOutputValueClass.</source>
        <translation>Mapper 的输出类型必须与驱动类中 setMapOutputKeyClass 和 setMapOutputValueClass 指定的完全一致；没有指定时，以 setOutputKeyClass 和 setOutputValueClass 为准。</translation>
    </message>
    <message>
        <source>A combiner&apos;s output takes the place of the mapper&apos;s, so it must write the mapper&apos;s types.</source>
        <translation>Combiner 的输出会取代 Mapper 的输出，所以必须写出与 Mapper 相同的类型。</translation>
    </message>
    <message>
        <source>The class is neither in the job nor in Hadoop&apos;s jars. Add its jar to HADOOP_CLASSPATH.</source>
        <translation>这个类既不在作业中，也不在 Hadoop 的 jar 包中。请把它的 jar 包加入 HADOOP_CLASSPATH。</translation>
    </message>
    <message>
        <source>A path that goes through FileSystem is looked for among the input and cache files, by its last name.</source>
        <translation>经由 FileSystem 的路径，会按最后一级名字在输入文件和缓存文件中查找。</translation>
    </message>
    <message>
        <source>Java jobs need a JDK, and none was found</source>
        <translation>Java 作业需要 JDK，但没有找到</translation>
    </message>
    <message>
        <source>Install one (on Debian: apt install default-jdk-headless), or set JAVA_HOME to its folder.</source>
        <translation>请安装 JDK（Debian 上：apt install default-jdk-headless），或把 JAVA_HOME 设为它所在的文件夹。</translation>
    </message>
    <message>
        <source>Java jobs need Hadoop&apos;s jars, and none were found</source>
        <translation>Java 作业需要 Hadoop 的 jar 包，但没有找到</translation>
    </message>
    <message>
        <source>Unpack Apache Hadoop and set HADOOP_HOME to its folder, name the jars in HADOOP_CLASSPATH, or let Maven fetch them: %1</source>
        <translation>可以解压 Apache Hadoop 并把 HADOOP_HOME 设为它的文件夹，或在 HADOOP_CLASSPATH 中列出 jar 包，或让 Maven 下载：%1</translation>
    </message>
    <message>
        <source>This copy of ShuffleScope was built without a JDK</source>
        <translation>这份 ShuffleScope 构建时没有 JDK</translation>
    </message>
    <message>
        <source>Build it again, now that there is one.</source>
        <translation>现在已经有 JDK 了，请重新构建。</translation>
    </message>
    <message>
        <source>Java could not be started: %1</source>
        <translation>无法启动 Java：%1</translation>
    </message>
    <message>
        <source>  at line %1 of %2</source>
        <translation>  位于 %2 第 %1 行</translation>
    </message>
    <message>
        <source>Hadoop has two APIs with classes of the same names. With a Job, import them from org.apache.hadoop.mapreduce and its lib packages, and none from mapred.</source>
        <translation>Hadoop 有新旧两套 API，其中有同名的类。使用 Job 时，请从 org.apache.hadoop.mapreduce 及其 lib 包导入，不要从 mapred 导入。</translation>
    </message>
    <message>
        <source>The Text of Hadoop is org.apache.hadoop.io.Text.</source>
        <translation>Hadoop 的 Text 是 org.apache.hadoop.io.Text。</translation>
    </message>
    <message>
        <source>A job starts only when job.waitForCompletion(true) is called. If the driver has that call, the log may say why it did not get there.</source>
        <translation>只有调用 job.waitForCompletion(true)，作业才会启动。如果驱动类中有这个调用，可以从日志中查看为什么没有执行到。</translation>
    </message>
    <message>
        <source>Hadoop cannot make its own %1 objects, since that class has no constructor without arguments. Use a subclass of it that has one.</source>
        <translation>%1 没有无参构造方法，Hadoop 无法自己创建它的对象。请改用带无参构造方法的子类。</translation>
    </message>
    <message>
        <source>java.io opens this computer&apos;s own files. A cache file is in the working directory: open it by its name alone.</source>
        <translation>java.io 打开的是本机自己的文件。缓存文件就在工作目录中：只用文件名即可打开。</translation>
    </message>
    <message>
        <source>The folder has more than %1 Java files</source>
        <translation>文件夹中的 Java 文件超过 %1 个</translation>
    </message>
    <message>
        <source>Save the file as UTF-8, or name its encoding, such as --encoding GBK.</source>
        <translation>请把文件另存为 UTF-8，或指明它的编码，例如 --encoding GBK。</translation>
    </message>
    <message>
        <source>The job&apos;s files are larger than %1 MB in all</source>
        <translation>作业的文件总共超过 %1 MB</translation>
    </message>
    <message>
        <source>the line that the mapper was given</source>
        <translation>Mapper 收到的那一行</translation>
    </message>
    <message>
        <source>A draft was damaged and could not be opened. It has been set aside as %1.</source>
        <translation>有一份草稿已损坏，无法打开。已将它另存为 %1。</translation>
    </message>
    <message>
        <source>Hadoop cannot run this job&apos;s code, so it cannot be exported.</source>
        <translation>Hadoop 不能运行这个作业的代码，所以无法导出。</translation>
    </message>
    <message>
        <source>There are no files there that Hadoop would read.</source>
        <translation>该位置没有 Hadoop 可读取的文件。</translation>
    </message>
    <message>
        <source>A work file holds at most %1 MB of input.</source>
        <translation>一个工作文件最多能容纳 %1 MB 输入。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer version of ShuffleScope. It has been left as it is.</source>
        <translation>%1 是由更新版本的 ShuffleScope 保存的。该文件未被改动。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a work file. It has been left as it is.</source>
        <translation>%1 已损坏，或不是工作文件。该文件未被改动。</translation>
    </message>
    <message>
        <source>To pass over such a line, start the mapper with: %1</source>
        <translation>要跳过这样的行，请在 Mapper 开头写：%1</translation>
    </message>
    <message>
        <source>Choose the JDK&apos;s folder…</source>
        <translation>选择 JDK 的文件夹…</translation>
    </message>
    <message>
        <source>Choose Hadoop&apos;s folder…</source>
        <translation>选择 Hadoop 的文件夹…</translation>
    </message>
    <message>
        <source>Split only outside quotes, and then take the quotes off each cell: %1</source>
        <translation>请只在引号之外切分，再去掉每个单元格的引号：%1</translation>
    </message>
    <message>
        <source>A key&apos;s class must implement WritableComparable, and not just Writable.</source>
        <translation>键的类必须实现 WritableComparable，只实现 Writable 不够。</translation>
    </message>
    <message>
        <source>Call %1.</source>
        <translation>请调用 %1。</translation>
    </message>
    <message>
        <source>Create each file once, and keep what %1 returns.</source>
        <translation>每个文件只能创建一次，请保留 %1 的返回值。</translation>
    </message>
    <message>
        <source>Put %1 into the name.</source>
        <translation>请把 %1 放进文件名。</translation>
    </message>
    <message>
        <source>The comparator gets bytes, and has no key objects to read them into. Ask for them in its constructor: super(%1.class, true);</source>
        <translation>比较器收到的是字节，却没有用于反序列化的键对象。请在构造方法中调用：super(%1.class, true);</translation>
    </message>
    <message>
        <source>A job here does without the network. Save what it would fetch as a file, and add that as an input or a cache file.</source>
        <translation>这里的作业不能联网。请把所需内容存成文件，再添加为输入或缓存文件。</translation>
    </message>
    <message>
        <source>Only Java source code with a main method can be exported.</source>
        <translation>只能导出带 main 方法的 Java 源代码。</translation>
    </message>
    <message>
        <source>Calls map(key, value, context) for each input record. The types are those that it writes.</source>
        <translation>对每条输入记录调用 map(key, value, context)。后两个参数是输出的键、值类型。</translation>
    </message>
    <message>
        <source>Reduces a map&apos;s sorted output before it is written. It must write the mapper&apos;s types.</source>
        <translation>在写盘之前合并 map 的有序输出。它必须写出与 Mapper 相同的类型。</translation>
    </message>
    <message>
        <source>Calls reduce(key, values, context) once for each group.</source>
        <translation>对每一组调用一次 reduce(key, values, context)。</translation>
    </message>
    <message>
        <source>partition(key, value, numReducers) gives the number of the reducer, from 0.</source>
        <translation>partition(key, value, numReducers) 返回 Reducer 的编号，从 0 开始。</translation>
    </message>
    <message>
        <source>compare(a, b) orders the keys: less than zero puts a first.</source>
        <translation>compare(a, b) 决定键的顺序：小于零表示 a 在前。</translation>
    </message>
    <message>
        <source>Neighbours for which compare(a, b) gives zero go to one call of the reducer.</source>
        <translation>compare(a, b) 返回零的相邻记录进入同一次 reduce 调用。</translation>
    </message>
    <message>
        <source>How the input is cut into splits and read as records.</source>
        <translation>决定输入如何切片、如何读成记录。</translation>
    </message>
    <message>
        <source>A format, or task =&gt; ({ write(key, value) {…} }), where task.create(name) opens a file.</source>
        <translation>一种格式，或 task =&gt; ({ write(key, value) {…} })，其中 task.create(name) 打开一个文件。</translation>
    </message>
    <message>
        <source>The number of reducers. With 0, the maps write the output.</source>
        <translation>Reducer 的个数。为 0 时由 map 直接写输出。</translation>
    </message>
    <message>
        <source>Sets one of Hadoop&apos;s settings for this job.</source>
        <translation>为本作业设置一个 Hadoop 配置项。</translation>
    </message>
    <message>
        <source>Returns a job that reads the output of this one.</source>
        <translation>返回一个以本作业的输出为输入的作业。</translation>
    </message>
    <message>
        <source>Writes one pair. It is serialized at once, as the types that the job declares.</source>
        <translation>写出一个键值对。它会立即按作业声明的类型序列化。</translation>
    </message>
    <message>
        <source>A counter of your own. Call increment(n) on it.</source>
        <translation>自定义计数器。对它调用 increment(n)。</translation>
    </message>
    <message>
        <source>The fileName, start and length of what this map is reading.</source>
        <translation>这个 map 正在读取的 fileName、start 和 length。</translation>
    </message>
    <message>
        <source>The cells of a line of a spreadsheet&apos;s CSV, or null if the line is a title, a header, a total or blank.</source>
        <translation>表格 CSV 中一行的各个单元格；标题、表头、合计行和空行得到 null。</translation>
    </message>
    <message>
        <source>The key of the record at hand. In a group it moves on with the values.</source>
        <translation>当前记录的键。在一组之内，它随着值的遍历而变化。</translation>
    </message>
    <message>
        <source>The job&apos;s settings: get(name, fallback) gives one as a string.</source>
        <translation>作业的配置：get(name, fallback) 以字符串形式返回某个配置项。</translation>
    </message>
    <message>
        <source>The number of reducers.</source>
        <translation>Reducer 的个数。</translation>
    </message>
    <message>
        <source>The names of the job&apos;s cache files.</source>
        <translation>作业各缓存文件的名称。</translation>
    </message>
    <message>
        <source>The lines of a cache file.</source>
        <translation>一个缓存文件的各行。</translation>
    </message>
    <message>
        <source>Shows a line beside the step that wrote it, and on the Log tab.</source>
        <translation>输出一行日志，显示在对应步骤旁和“日志”页中。</translation>
    </message>
    <message>
        <source>Makes a bean class. A field is int, long, float, double, boolean or utf; methods may be toString, compareTo and hashCode.</source>
        <translation>创建一个 Bean 类。字段类型为 int、long、float、double、boolean 或 utf；方法可以有 toString、compareTo 和 hashCode。</translation>
    </message>
    <message>
        <source>A string: its length, then its UTF-8.</source>
        <translation>字符串：先是长度，然后是 UTF-8 字节。</translation>
    </message>
    <message>
        <source>A whole number in 4 bytes.</source>
        <translation>4 字节整数。</translation>
    </message>
    <message>
        <source>A whole number in 8 bytes.</source>
        <translation>8 字节整数。</translation>
    </message>
    <message>
        <source>A number with a fraction, in 4 bytes.</source>
        <translation>4 字节浮点数。</translation>
    </message>
    <message>
        <source>A number with a fraction, in 8 bytes.</source>
        <translation>8 字节浮点数。</translation>
    </message>
    <message>
        <source>true or false, in 1 byte.</source>
        <translation>true 或 false，占 1 字节。</translation>
    </message>
    <message>
        <source>No value at all: write null.</source>
        <translation>没有值：写 null 即可。</translation>
    </message>
    <message>
        <source>Each line is a value, and its byte offset is the key.</source>
        <translation>以每行的字节偏移量为键，以该行文本为值。</translation>
    </message>
    <message>
        <source>Each line is split into key and value at its first tab.</source>
        <translation>每一行在第一个制表符处分成键和值。</translation>
    </message>
    <message>
        <source>Gives each map a fixed number of lines.</source>
        <translation>给每个 map 固定的行数。</translation>
    </message>
    <message>
        <source>Packs many small files into one split.</source>
        <translation>把许多小文件装进一个切片。</translation>
    </message>
    <message>
        <source>Reads serialized pairs, as an earlier job wrote them.</source>
        <translation>读取前一个作业写出的序列化键值对。</translation>
    </message>
    <message>
        <source>Writes each pair as a line: key, tab, value.</source>
        <translation>每个键值对写成一行：键、制表符、值。</translation>
    </message>
    <message>
        <source>Writes serialized pairs, for a later job to read.</source>
        <translation>写出序列化的键值对，供后续作业读取。</translation>
    </message>
    <message>
        <source>Partitions by the hash of the key, or of what pick(key, value) gives.</source>
        <translation>按键或 pick(key, value) 结果的哈希值分区。</translation>
    </message>
    <message>
        <source>Partitions by ranges, cut at the bounds.</source>
        <translation>按给定边界划出的范围分区。</translation>
    </message>
    <message>
        <source>Gives each list a partition, and one more to all the rest.</source>
        <translation>每个列表一个分区，其余的再占一个分区。</translation>
    </message>
    <message>
        <source>Partitions by range, and within each range by hash.</source>
        <translation>先按范围分区，范围内再按哈希分区。</translation>
    </message>
    <message>
        <source>Partitions by range, and within each range by list.</source>
        <translation>先按范围分区，范围内再按列表分区。</translation>
    </message>
    <message>
        <source>Count by key</source>
        <translation>按键计数</translation>
    </message>
    <message>
        <source>Sum with a bean</source>
        <translation>用 Bean 求和</translation>
    </message>
    <message>
        <source>Secondary sort</source>
        <translation>二次排序</translation>
    </message>
    <message>
        <source>Map-only filter</source>
        <translation>过滤（只有 Map 阶段）</translation>
    </message>
    <message>
        <source>Give it a compareTo method, or call job.setSortComparator.</source>
        <translation>请为它添加 compareTo 方法，或调用 job.setSortComparator。</translation>
    </message>
    <message>
        <source>The job was tried on the first lines of its input.</source>
        <translation>以下结果来自对输入开头若干行的试运行。</translation>
    </message>
    <message>
        <source>commas</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>semicolons</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>vertical bars</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>%1 looks like a title, but the job reads it as data: %2.</source>
        <translation>%1看起来是标题，作业却把它当成了数据：%2。</translation>
    </message>
    <message>
        <source>%1 looks like a header row, but the job reads it as data: %2.</source>
        <translation>%1看起来是表头，作业却把它当成了数据：%2。</translation>
    </message>
    <message>
        <source>%1 looks like a row of totals, but the job reads it as data: %2.</source>
        <translation>%1看起来是合计行，作业却把它当成了数据：%2。</translation>
    </message>
    <message>
        <source>%1 is a blank row, but the job reads it as data: %2.</source>
        <translation>%1是空行，作业却把它当成了数据：%2。</translation>
    </message>
    <message>
        <source>The last row of %1</source>
        <translation>%1 的最后一行</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>%2 的第 %1 行</translation>
    </message>
    <message>
        <source>%1 has %2 between its cells, but the job splits at %3, so it takes each line for one cell: %4. Make the mapper split at %2, or save the file with %3.</source>
        <translation>%1用%2分隔单元格，作业却按%3切分，结果整行成了一个单元格：%4。请让 Mapper 按%2切分，或者把文件另存为用%3分隔。</translation>
    </message>
    <message>
        <source>%1 has a quoted cell that goes on in the next line: %2. Hadoop gives a mapper one line at a time, so the row arrives in pieces. Take the line breaks out of the cells.</source>
        <translation>%1有一个带引号的单元格延续到了下一行：%2。Hadoop 每次只给 Mapper 一行，这条数据会被拆开。请去掉单元格里的换行。</translation>
    </message>
    <message>
        <source>%1 has a quoted cell with the separator in it, and the job cuts that cell in two: %2.</source>
        <translation>%1有一个带引号的单元格里含有分隔符，作业把它切成了两半：%2。</translation>
    </message>
    <message>
        <source>%1 has quotes around its cells, and the job takes them for part of the text: %2.</source>
        <translation>%1的单元格带有引号，作业把引号也当成了内容：%2。</translation>
    </message>
    <message>
        <source>%1 has %2 where other rows have %3, and the job tells the two apart. If they mean the same, correct the file, or make the mapper tidy that cell.</source>
        <translation>%1写的是%2，别的行写的是%3，作业会把它们区别对待。如果它们是一回事，请改正文件，或者让 Mapper 先整理这个单元格。</translation>
    </message>
    <message>
        <source>This line is blank.</source>
        <translation>这一行是空行。</translation>
    </message>
    <message>
        <source>Check that the mapper splits at the separator that this file uses, and whether this line is a header row.</source>
        <translation>请检查 Mapper 用的分隔符是否与文件一致，以及这一行是不是表头。</translation>
    </message>
    <message>
        <source>The job tried to change %1, and was kept from it: a job may write only to its output and to its working folder.</source>
        <translation>作业试图修改 %1，已被拦下：作业只能写入自己的输出和工作文件夹。</translation>
    </message>
    <message>
        <source>%1 looks like UTF-8, but is read as %2, which garbles its text. The setting %3 applies to every file that has no byte order mark, so save all the files in one encoding.</source>
        <translation>%1 看起来是 UTF-8，却按 %2 读取，文字会变成乱码。配置项 %3 对所有没有字节顺序标记的文件都生效，所以请把各个文件存成同一种编码。</translation>
    </message>
    <message>
        <source>Keys are sorted, and %1 has no order.</source>
        <translation>键要参与排序，而 %1 无法比较大小。</translation>
    </message>
    <message>
        <source>The job was not run, since its process could not be confined</source>
        <translation>无法隔离作业的进程，所以没有运行它</translation>
    </message>
    <message>
        <source>It is a sequence file.</source>
        <translation>它是序列文件（SequenceFile）。</translation>
    </message>
    <message>
        <source>If the file is text in another encoding, such as GBK or UTF-16LE, name that in the setting %1.</source>
        <translation>如果文件是 GBK、UTF-16LE 等其他编码的文本，请在配置项 %1 中写明编码。</translation>
    </message>
    <message>
        <source>(This line of %1 is taken for a title, a header or a total, and not for data: %2)</source>
        <translation>（%1 的这一行被视为标题、表头或合计，不算数据：%2）</translation>
    </message>
    <message>
        <source>A quoted cell goes on in the next line</source>
        <translation>带引号的单元格延续到了下一行</translation>
    </message>
    <message>
        <source>Hadoop gives a mapper one line at a time, so it cannot read such a cell whole. Take the line breaks out of the cells, or close the quote.</source>
        <translation>Hadoop 每次只给 Mapper 一行，读不全这样的单元格。请去掉单元格里的换行，或者补上引号。</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet&apos;s workbook, not text</source>
        <translation>%1 是电子表格的工作簿，不是文本</translation>
    </message>
    <message>
        <source>Open it in the spreadsheet program, save the sheet as CSV, and use that file.</source>
        <translation>请用表格软件打开它，把工作表另存为 CSV，再使用那个文件。</translation>
    </message>
    <message>
        <source>%1 is a formatted document, not plain text</source>
        <translation>%1 是带格式的文档，不是纯文本</translation>
    </message>
    <message>
        <source>Save it as plain text, and use that file.</source>
        <translation>请把它另存为纯文本，再使用那个文件。</translation>
    </message>
    <message>
        <source>%1 is a picture, not text</source>
        <translation>%1 是图片，不是文本</translation>
    </message>
    <message>
        <source>%1 is a compressed file (%2), not text</source>
        <translation>%1 是压缩文件（%2），不是文本</translation>
    </message>
    <message>
        <source>Unpack it first, and use the files that come out of it.</source>
        <translation>请先解压，再使用解压出来的文件。</translation>
    </message>
    <message>
        <source>Hadoop would let one replace the other, and lose its records.</source>
        <translation>在 Hadoop 上，一个文件会覆盖另一个，导致记录丢失。</translation>
    </message>
    <message>
        <source>The job tried to read %1, and was kept from it: a job may read only the files that it is given. Add it as an input, or as a cache file (--cache, or Files on the Input tab), which a mapper or a reducer then opens by its name alone.</source>
        <translation>作业试图读取 %1，已被拦下：作业只能读取交给它的文件。请把它添加为输入，或者添加为缓存文件（用 --cache，或“输入”页的“文件”菜单），然后在 Mapper 或 Reducer 里只用文件名打开它。</translation>
    </message>
    <message>
        <source>The number of the column that has this name in the file&apos;s header, from 0, or null.</source>
        <translation>文件表头里叫这个名字的列的序号（从 0 开始）；没有则为 null。</translation>
    </message>
    <message>
        <source>It has a NUL character, which text does not.</source>
        <translation>它含有 NUL 字符，文本里不应出现。</translation>
    </message>
    <message>
        <source>The job was tried with %1 reducers.</source>
        <translation>试运行时使用了 %1 个 Reducer。</translation>
    </message>
    <message>
        <source>%1 may be a header row, and the job reads it as data: %2. The table has only words, so ShuffleScope cannot tell. Set %3 to true if the row is a header, or to false if it is data.</source>
        <translation>%1可能是表头，而作业把它当成了数据：%2。这张表里只有文字，所以 ShuffleScope 无法判断。如果这一行是表头，请把 %3 设为 true；如果是数据，请设为 false。</translation>
    </message>
    <message>
        <source>On Hadoop, the code would override the option %1. Make that change in the code, remove the option, and export again.</source>
        <translation>在 Hadoop 上，代码会覆盖选项 %1。请把这项改动写进代码，删除该选项，再重新导出。</translation>
    </message>
    <message>
        <source>ShuffleScope lacks %1, so the maps&apos; output is not compressed here. The result is the same, but the counters of its bytes are higher than Hadoop&apos;s.</source>
        <translation>ShuffleScope 没有 %1，所以这里不压缩 map 的输出。结果相同，但相应的字节计数器会比 Hadoop 的大。</translation>
    </message>
    <message>
        <source>Its main method was given these arguments: %1. If it wants others, give them in the setting %2 (in the window, Options ▸ Arguments of main).</source>
        <translation>main 方法收到的参数是：%1。如果它需要别的参数，请在配置项 %2 中给出（在窗口中：选项 ▸ main 的参数）。</translation>
    </message>
    <message>
        <source>The job imports a library that is not among Hadoop&apos;s jars. Put its jar in a folder called lib in the job&apos;s folder, and open that folder. If a pom.xml lists it, open that, and let Maven fetch it (on the command line, add --maven).</source>
        <translation>作业导入的库不在 Hadoop 的 jar 之中。请把它的 jar 放进作业文件夹下名为 lib 的文件夹，再打开作业文件夹。如果 pom.xml 中列出了它，也可以打开 pom.xml，让 Maven 下载（命令行中请加上 --maven）。</translation>
    </message>
    <message>
        <source>The output format&apos;s getOutputCommitter returns null. Extend FileOutputFormat, which has a committer, and leave that method out.</source>
        <translation>输出格式的 getOutputCommitter 返回了 null。请继承自带提交器的 FileOutputFormat，并删去这个方法。</translation>
    </message>
    <message>
        <source>Hadoop sends each split to its task as bytes, so %1 must implement Writable.</source>
        <translation>Hadoop 把切片以字节形式发给任务，所以 %1 必须实现 Writable。</translation>
    </message>
    <message>
        <source>On a cluster, each task has a JVM of its own, so it does not see what the driver or another task has put in a static field (%1). Pass values in the Configuration, in records or in counters.</source>
        <translation>在集群上，每个任务都有自己的 JVM，看不到驱动类或其他任务放进静态字段（%1）的值。请通过 Configuration、记录或计数器传值。</translation>
    </message>
    <message>
        <source>On a cluster, each task has a JVM of its own, so it does not see a comparator that the driver has registered. Use job.setSortComparatorClass, or register it in a static block of the key&apos;s class.</source>
        <translation>在集群上，每个任务都有自己的 JVM，看不到驱动类注册的比较器。请使用 job.setSortComparatorClass，或在键类的静态代码块中注册。</translation>
    </message>
    <message>
        <source>Maven was not found</source>
        <translation>没有找到 Maven</translation>
    </message>
    <message>
        <source>Install it, or put the libraries&apos; jars in a folder called lib beside the pom.xml.</source>
        <translation>请安装 Maven，或把这些库的 jar 放进 pom.xml 旁边名为 lib 的文件夹。</translation>
    </message>
    <message>
        <source>Maven could not fetch the libraries</source>
        <translation>Maven 未能下载这些库</translation>
    </message>
    <message>
        <source>%1 of those are Hadoop&apos;s own.</source>
        <translation>其中有 %1 个是 Hadoop 自己的。</translation>
    </message>
    <message>
        <source>The code went on for too long without reading a record or a value. Look for a loop that never ends, or raise mapreduce.task.timeout.</source>
        <translation>代码运行了太久，却没有读取任何记录或值。请检查是否有死循环，或调大 mapreduce.task.timeout。</translation>
    </message>
    <message>
        <source>ShuffleScope has these codecs: %1, %2 and %3.</source>
        <translation>ShuffleScope 支持这些编解码器：%1、%2 和 %3。</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>There, the job fails: %1</source>
        <translation>在集群上，作业会失败：%1</translation>
    </message>
    <message>
        <source>Here, %1 gives %2; there, %3.</source>
        <translation>在这里，%1的结果是 %2；在集群上则是 %3。</translation>
    </message>
    <message>
        <source>Setting %1 in the job does not split its input, because a file&apos;s blocks are fixed when it is written. To get more maps, set %2.</source>
        <translation>在作业中设置 %1 不会切分输入，因为文件的数据块在写入时就已固定。想要更多的 map，请设置 %2。</translation>
    </message>
    <message>
        <source>The code sets %1 to %2, and an option sets it to %3. Here the option wins. On Hadoop, a -D option would lose to the code.</source>
        <translation>代码把 %1 设为 %2，而选项把它设为 %3。这里以选项为准；在 Hadoop 上，-D 选项会被代码覆盖。</translation>
    </message>
    <message>
        <source>Hadoop would fail with a NumberFormatException on %1=%2, because it takes only a plain number there. Write %3.</source>
        <translation>Hadoop 会因 %1=%2 抛出 NumberFormatException，因为这一项只接受不带单位的数字。请写成 %3。</translation>
    </message>
    <message>
        <source>The compressed file %1 is damaged or cut short</source>
        <translation>压缩文件 %1 已损坏或不完整</translation>
    </message>
    <message>
        <source>Hadoop unpacks every file whose name ends in %1. If this one is plain text, rename it.</source>
        <translation>凡是文件名以 %1 结尾的文件，Hadoop 都会解压。如果它其实是普通文本，请改名。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 MB</source>
        <translation>%1 解压后超过 %2 MB</translation>
    </message>
    <message>
        <source>Hadoop unpacks it only if its name ends in %1.</source>
        <translation>只有文件名以 %1 结尾，Hadoop 才会解压。</translation>
    </message>
    <message>
        <source>NLineInputFormat cannot split the compressed file %1</source>
        <translation>NLineInputFormat 无法切分压缩文件 %1</translation>
    </message>
    <message>
        <source>%1 was never closed, so what was written to it is lost, as it is on Hadoop. Close a MultipleOutputs in cleanup, and a record writer&apos;s files in its close.</source>
        <translation>%1 始终没有关闭，所以写入的内容都丢失了，在 Hadoop 上也是如此。MultipleOutputs 要在 cleanup 中关闭，RecordWriter 的文件要在它的 close 中关闭。</translation>
    </message>
    <message>
        <source>ShuffleScope cannot unpack the cache archive %1. Use a zip or a jar.</source>
        <translation>ShuffleScope 无法解开缓存归档 %1。请改用 zip 或 jar。</translation>
    </message>
    <message>
        <source>as you typed it here</source>
        <translation>你在这里输入的版本</translation>
    </message>
    <message>
        <source>as it is in the file</source>
        <translation>文件中的版本</translation>
    </message>
    <message>
        <source>%1 is in %2, which lacks some characters of the code. It has been left as it is.</source>
        <translation>%1 使用 %2 编码，无法表示代码中的某些字符。文件未作改动。</translation>
    </message>
    <message>
        <source>%1 has other contents than ShuffleScope last read there. It has been left as it is.</source>
        <translation>%1 的内容与 ShuffleScope 上次读到的不同。文件未作改动。</translation>
    </message>
    <message>
        <source>Some lines are in the code twice, as you typed them and as they are in the file. Keep one version, and then save.</source>
        <translation>代码中有些行同时保留了你输入的版本和文件中的版本。请留下其中一个，再保存。</translation>
    </message>
    <message>
        <source>Blank job</source>
        <translation>空白作业</translation>
    </message>
    <message>
        <source>Top three for each key</source>
        <translation>每个键的前三名</translation>
    </message>
    <message>
        <source>Makes a job with a copy of these settings.</source>
        <translation>用这份配置的副本创建作业。</translation>
    </message>
    <message>
        <source>The job&apos;s own settings.</source>
        <translation>作业自己的配置。</translation>
    </message>
    <message>
        <source>Tells a cluster which jar holds the job.</source>
        <translation>告诉集群作业在哪个 jar 包里。</translation>
    </message>
    <message>
        <source>Its map is called for each input record.</source>
        <translation>每条输入记录调用一次它的 map。</translation>
    </message>
    <message>
        <source>Its reduce is called once for each group.</source>
        <translation>每个分组调用一次它的 reduce。</translation>
    </message>
    <message>
        <source>Its getPartition gives the number of the reducer, from 0.</source>
        <translation>它的 getPartition 返回 Reducer 的编号，从 0 开始。</translation>
    </message>
    <message>
        <source>How the pairs are written to files.</source>
        <translation>键值对怎样写入文件。</translation>
    </message>
    <message>
        <source>Puts a file into each task&apos;s working folder.</source>
        <translation>把文件放到每个任务的工作文件夹中。</translation>
    </message>
    <message>
        <source>Runs the job, and returns whether it succeeded.</source>
        <translation>运行作业，返回是否成功。</translation>
    </message>
    <message>
        <source>The job&apos;s counters, once it has run.</source>
        <translation>作业运行后的计数器。</translation>
    </message>
    <message>
        <source>What this map is reading. Cast it to a FileSplit for its path.</source>
        <translation>这个 map 正在读的切片。转成 FileSplit 即可取得路径。</translation>
    </message>
    <message>
        <source>The files that the driver added with addCacheFile.</source>
        <translation>驱动程序用 addCacheFile 添加的文件。</translation>
    </message>
    <message>
        <source>Adds a file or a folder to the job&apos;s input.</source>
        <translation>把文件或文件夹加入作业的输入。</translation>
    </message>
    <message>
        <source>The folder to create. It must not exist.</source>
        <translation>要创建的文件夹，必须尚不存在。</translation>
    </message>
    <message>
        <source>A copy that keeps its contents when Hadoop refills the object.</source>
        <translation>得到一份副本；Hadoop 复用原对象时，副本不受影响。</translation>
    </message>
    <message>
        <source>What the mapper writes, if that differs from the job&apos;s output.</source>
        <translation>Mapper 的输出类型；与作业的输出类型不同时才需设置。</translation>
    </message>
    <message>
        <source>What the reducer writes. Unless they are set apart, these are the mapper&apos;s types too.</source>
        <translation>Reducer 的输出类型。若不另行设置，也是 Mapper 的输出类型。</translation>
    </message>
    <message>
        <source>Reads a setting.</source>
        <translation>读取配置项。</translation>
    </message>
    <message>
        <source>The plain value.</source>
        <translation>取出其中的值。</translation>
    </message>
    <message>
        <source>Refills the object.</source>
        <translation>给对象填入新值。</translation>
    </message>
    <message>
        <source>Stands for no key, or no value.</source>
        <translation>表示没有键或没有值。</translation>
    </message>
    <message>
        <source>readFields must read the fields in the order in which write writes them.</source>
        <translation>readFields 读取字段的顺序必须与 write 写出的顺序一致。</translation>
    </message>
    <message>
        <source>This Java cannot be debugged.</source>
        <translation>这个 Java 环境不支持调试。</translation>
    </message>
    <message>
        <source>Clear the sign first, as Hadoop does: %1</source>
        <translation>请像 Hadoop 那样先去掉符号位：%1</translation>
    </message>
    <message>
        <source>Keep a copy of each object, such as %1, or just the fields that you need.</source>
        <translation>请保存每个对象的副本，例如 %1，或者只保存需要的字段。</translation>
    </message>
    <message>
        <source>%1 is written but never set, so Hadoop&apos;s own mapper runs, and passes each line on as it is.</source>
        <translation>%1 写好了却没有设置到作业上，所以运行的是 Hadoop 默认的 Mapper，它把每一行原样输出。</translation>
    </message>
    <message>
        <source>%1 is written but never set, so Hadoop&apos;s own reducer runs, and passes each pair on as it is.</source>
        <translation>%1 写好了却没有设置到作业上，所以运行的是 Hadoop 默认的 Reducer，它把每个键值对原样输出。</translation>
    </message>
    <message>
        <source>%1 is written but never set, so no combiner runs.</source>
        <translation>%1 写好了却没有设置到作业上，所以没有 Combiner 运行。</translation>
    </message>
    <message>
        <source>%1 is written but never set, so the key&apos;s hash picks the reducer.</source>
        <translation>%1 写好了却没有设置到作业上，所以仍按键的哈希值选择 Reducer。</translation>
    </message>
    <message>
        <source>The code keeps %1 without a copy. Hadoop refills one object for every record, so what was kept changes too: %2 gives %3, where copies would give %4.</source>
        <translation>代码保存了 %1，却没有复制。Hadoop 对每条记录都复用同一个对象，所以保存下来的内容也跟着变：%2 的结果是 %3，复制后应为 %4。</translation>
    </message>
    <message>
        <source>Each of the %1 reducers runs cleanup for its own keys alone, so the output has a top list or a total from each, and not one for the whole input. Use one reducer, or merge their results in a second job.</source>
        <translation>%1 个 Reducer 各自运行 cleanup，每个只见到自己的键，所以输出的是各自的排名或总数，而不是整个输入的。请只用一个 Reducer，或再用一个作业合并结果。</translation>
    </message>
    <message>
        <source>This code is %1, but the job is set to %2.</source>
        <translation>这是 %1 代码，但作业的语言是 %2。</translation>
    </message>
    <message>
        <source>The name of a file with such code ends in %1.</source>
        <translation>这种代码的文件名应以 %1 结尾。</translation>
    </message>
    <message>
        <source>This line has a full-width space. Type a plain space in its place.</source>
        <translation>这一行有全角空格，请改成半角空格。</translation>
    </message>
    <message>
        <source>This line has the full-width mark %1 where code needs %2 . Type it again with the input method set to English.</source>
        <translation>这一行有全角符号 %1，代码里应写 %2 。请把输入法切到英文后重新输入。</translation>
    </message>
    <message>
        <source>These lines were changed both here and in the file</source>
        <translation>这几行在这里和文件中都被修改过</translation>
    </message>
    <message>
        <source>Both versions are in the code. Keep the one that you want, and delete the other and the three lines of marks.</source>
        <translation>两个版本都在代码里。请留下需要的那个，删掉另一个和三行标记。</translation>
    </message>
    <message>
        <source>A hash can be negative, and then so is its remainder: -7 % 3 is -1.</source>
        <translation>哈希值可能是负数，余数也就是负数：-7 % 3 等于 -1。</translation>
    </message>
    <message>
        <source>The code goes through its values a second time, and that loop gets nothing: values are read from a stream. Do all the work in one loop, or keep what you need from each value in a list. Keep its numbers and strings, and not the value itself, since Hadoop refills that one object.</source>
        <translation>代码第二次遍历这些值，但什么也取不到：值来自只能读一遍的流。请在一个循环里做完，或把每个值中需要的内容存进列表。要存其中的数字和字符串，不要存值对象本身，因为 Hadoop 会复用它。</translation>
    </message>
    <message>
        <source>The keys are numbers in a Text, so they are sorted letter by letter: %1 comes before %2. To sort them as numbers, make the mapper&apos;s key a %3.</source>
        <translation>键是存在 Text 里的数字，所以按字符逐个排序：%1 排在 %2 之前。要按数值排序，请把 Mapper 的键改成 %3。</translation>
    </message>
    <message>
        <source>The job runs too many lines to record them all.</source>
        <translation>作业执行的行数太多，无法全部记录。</translation>
    </message>
    <message>
        <source>Use %1.getCells(%2) in place of %2.split, since it knows about quotes.</source>
        <translation>请用 %1.getCells(%2) 代替 %2.split，它能正确处理引号。</translation>
    </message>
    <message>
        <source>This aggregate needs a number as each value, after a tab.</source>
        <translation>这种聚合要求每个值都是数字，写在制表符之后。</translation>
    </message>
    <message>
        <source>The key does not say how to aggregate its values</source>
        <translation>键没有说明如何聚合它的值</translation>
    </message>
    <message>
        <source>With -reducer aggregate, each key must start with one of: %1</source>
        <translation>使用 -reducer aggregate 时，每个键必须以下列之一开头：%1</translation>
    </message>
    <message>
        <source>Write it as in -k2,2nr: the first field, the last field, n for numbers and r to reverse.</source>
        <translation>请写成 -k2,2nr 的形式：起始字段、结束字段，n 表示按数字，r 表示倒序。</translation>
    </message>
    <message>
        <source>It is neither one of the job&apos;s files nor a program on the PATH.</source>
        <translation>它既不是作业的文件，也不是 PATH 上的程序。</translation>
    </message>
    <message>
        <source>The script ended with status %1</source>
        <translation>脚本以状态 %1 结束</translation>
    </message>
    <message>
        <source>%1 never runs its job</source>
        <translation>%1 从未运行它的作业</translation>
    </message>
    <message>
        <source>End it with if __name__ == &quot;__main__&quot;: and then YourJob.run().</source>
        <translation>请在末尾写上 if __name__ == &quot;__main__&quot;:，然后写 YourJob.run()。</translation>
    </message>
    <message>
        <source>ShuffleScope runs only mrjob&apos;s Streaming steps, and none with Spark, a jar or mapper_raw.</source>
        <translation>ShuffleScope 只运行 mrjob 的 Streaming 步骤，不运行使用 Spark、jar 包或 mapper_raw 的步骤。</translation>
    </message>
    <message>
        <source>That is not a Streaming command. One starts with “mapred streaming” or “hadoop jar”, and has a -mapper.</source>
        <translation>这不是 Streaming 命令。Streaming 命令以“mapred streaming”或“hadoop jar”开头，并带有 -mapper。</translation>
    </message>
    <message>
        <source>Choose Python&apos;s folder…</source>
        <translation>选择 Python 所在的文件夹…</translation>
    </message>
    <message>
        <source>The task&apos;s input, a line at a time. A reducer&apos;s lines are sorted by key.</source>
        <translation>任务的输入，每次一行。Reducer 收到的行已按键排序。</translation>
    </message>
    <message>
        <source>Each printed line is a pair: the key, a tab and the value.</source>
        <translation>打印的每一行都是一个键值对：键、制表符、值。</translation>
    </message>
    <message>
        <source>Goes to the log. The line reporter:counter:group,name,1 counts.</source>
        <translation>写入日志。打印 reporter:counter:group,name,1 可以计数。</translation>
    </message>
    <message>
        <source>The job&apos;s settings, with _ for each dot, such as mapreduce_map_input_file.</source>
        <translation>作业的设置，名字中的点换成 _，例如 mapreduce_map_input_file。</translation>
    </message>
    <message>
        <source>Use %1 in place of split, since it knows about quotes.</source>
        <translation>请用 %1 代替 split，它能正确处理引号。</translation>
    </message>
    <message>
        <source>Add %1 to the command.</source>
        <translation>请在命令中加上 %1。</translation>
    </message>
    <message>
        <source>Hadoop would refuse this command with “Unrecognized option: %1”. Put -D and -files before all other options.</source>
        <translation>Hadoop 会以“Unrecognized option: %1”拒绝这条命令。请把 -D 和 -files 放在所有其他选项之前。</translation>
    </message>
    <message>
        <source>Streaming takes no notice of %1. To get more maps, set %2.</source>
        <translation>Streaming 不理会 %1。要得到更多 Map 任务，请设置 %2。</translation>
    </message>
    <message>
        <source>%1 is not shipped with the job. It is found here, but a cluster&apos;s other machines do not have it, so every task would fail. Add it to -files.</source>
        <translation>%1 没有随作业分发。在本机能找到它，但集群的其他机器上没有，所以每个任务都会失败。请把它加入 -files。</translation>
    </message>
    <message>
        <source>The job asks for Python 2, and has been run with Python 3. There, 7 / 2 is 3.5 and not 3, and print(a, b) prints no brackets.</source>
        <translation>作业要求 Python 2，但这里用 Python 3 运行。在 Python 3 中，7 / 2 是 3.5 而不是 3，print(a, b) 也不会打印括号。</translation>
    </message>
    <message>
        <source>%1 was saved with Windows line ends (CRLF). A cluster takes the CR for part of its #! line, and every task fails with code 127. Save it with LF line ends, or name its interpreter in the command, as in &quot;python3 %1&quot;.</source>
        <translation>%1 是以 Windows 换行符（CRLF）保存的。集群会把 CR 当作 #! 行的一部分，每个任务都会以代码 127 失败。请改用 LF 换行符保存，或在命令中写明解释器，如 &quot;python3 %1&quot;。</translation>
    </message>
    <message>
        <source>%1 has no #! line, so a cluster would run it as a shell script. Make its first line #!/usr/bin/env python3, or write &quot;python3 %1&quot; in the command.</source>
        <translation>%1 没有 #! 行，集群会把它当作 shell 脚本运行。请把第一行写成 #!/usr/bin/env python3，或在命令中写 &quot;python3 %1&quot;。</translation>
    </message>
    <message>
        <source>This line is Python 2. In Python 3, write: %1</source>
        <translation>这一行是 Python 2 的写法。在 Python 3 中请写：%1</translation>
    </message>
    <message>
        <source>If it is a file of yours, add it to the job and to -files. If it is a library, install it with “%1 -m pip install %2”, or choose a Python that has it.</source>
        <translation>如果它是你自己的文件，请把它加入作业和 -files。如果它是库，请用“%1 -m pip install %2”安装，或选择一个装有它的 Python。</translation>
    </message>
    <message>
        <source>A task has only the files that are shipped to it, and can write only to its working folder. Name the file in -files, or add it as a cache file, and open it by its name alone.</source>
        <translation>任务只能用到分发给它的文件，也只能写入自己的工作文件夹。请在 -files 中列出该文件，或把它添加为缓存文件，并且只用文件名打开它。</translation>
    </message>
    <message>
        <source>“%1” has become a record, as every printed line does. If it is only for you to read, print it with file=sys.stderr, and it goes to the log.</source>
        <translation>“%1”变成了一条记录，因为打印的每一行都是记录。如果它只是给你看的，请用 file=sys.stderr 打印，它就会进入日志。</translation>
    </message>
    <message>
        <source>The last group, “%1”, is never written. %2 prints a group&apos;s result when the next key comes, and no key comes after the last. Print the result once more after the loop.</source>
        <translation>最后一个分组“%1”始终没有写出。%2 在下一个键到来时才打印一个分组的结果，而最后一个键之后不再有键。请在循环之后再打印一次结果。</translation>
    </message>
    <message>
        <source>A job may ship at most %1 files</source>
        <translation>一个作业最多可以分发 %1 个文件</translation>
    </message>
    <message>
        <source>It is not clear which script is the mapper</source>
        <translation>无法确定哪个脚本是 Mapper</translation>
    </message>
    <message>
        <source>Call the scripts mapper.py and reducer.py, or put the job&apos;s Streaming command into a .sh file beside them.</source>
        <translation>请把脚本命名为 mapper.py 和 reducer.py，或把作业的 Streaming 命令写进旁边的一个 .sh 文件。</translation>
    </message>
    <message>
        <source>The folder has several jobs: %1</source>
        <translation>文件夹里有多个作业：%1</translation>
    </message>
    <message>
        <source>Name one of these files in place of the folder.</source>
        <translation>请指定其中一个文件，而不是文件夹。</translation>
    </message>
    <message>
        <source>%1 has no Streaming command</source>
        <translation>%1 中没有 Streaming 命令</translation>
    </message>
    <message>
        <source>Install Python 3.11 or later (on Debian: apt install python3), or put its folder on the PATH.</source>
        <translation>请安装 Python 3.11 或更高版本（在 Debian 上：apt install python3），或把它的文件夹加入 PATH。</translation>
    </message>
    <message>
        <source>%1 is not Python 3.11 or later</source>
        <translation>%1 不是 Python 3.11 或更高版本</translation>
    </message>
    <message>
        <source>Python jobs need Python, and none was found</source>
        <translation>Python 作业需要 Python，但没有找到</translation>
    </message>
    <message>
        <source>The script printed more than %1 MB without a line end</source>
        <translation>脚本打印了超过 %1 MB 的内容而没有换行</translation>
    </message>
    <message>
        <source>The script ended before it had read all of its input. It must read to the end, even if it needs only the first lines.</source>
        <translation>脚本还没读完输入就结束了。即使只需要前几行，也必须读到末尾。</translation>
    </message>
    <message>
        <source>%1 needs name=value, but got %2</source>
        <translation>%1 需要 name=value，但得到的是 %2</translation>
    </message>
    <message>
        <source>ShuffleScope does not support the option %1</source>
        <translation>ShuffleScope 不支持选项 %1</translation>
    </message>
    <message>
        <source>An option starts with a plain hyphen, and a command of several words needs plain quotes around it.</source>
        <translation>选项要以半角连字符开头，由多个词组成的命令要用半角引号括起来。</translation>
    </message>
    <message>
        <source>The job has no Streaming command</source>
        <translation>作业没有 Streaming 命令</translation>
    </message>
    <message>
        <source>The cause may be line %1 of %2.</source>
        <translation>原因可能在 %2 的第 %1 行。</translation>
    </message>
    <message>
        <source>ShuffleScope&apos;s Streaming has no class %1 for %2</source>
        <translation>ShuffleScope 的 Streaming 没有可用于 %2 的类 %1</translation>
    </message>
    <message>
        <source>Streaming needs the old API&apos;s classes, which are in org.apache.hadoop.mapred.</source>
        <translation>Streaming 需要旧 API 的类，它们在 org.apache.hadoop.mapred 中。</translation>
    </message>
    <message>
        <source>Keys have fields only if they are text. Name a mapper, such as: -mapper cat</source>
        <translation>只有文本键才有字段。请指定一个 Mapper，例如：-mapper cat</translation>
    </message>
    <message>
        <source>To pass each line on as text, use: -mapper cat</source>
        <translation>要把每一行作为文本传下去，请用：-mapper cat</translation>
    </message>
    <message>
        <source>The comparator is to sort by field %1, but the key “%2” has no such field. Only the key is sorted: set stream.num.map.output.key.fields to take more fields into it, and mapreduce.map.output.key.field.separator if no tab is between them.</source>
        <translation>比较器要按第 %1 个字段排序，但键“%2”没有这个字段。只有键参与排序：请设置 stream.num.map.output.key.fields，让键包含更多字段；如果字段之间不是制表符，还要设置 mapreduce.map.output.key.field.separator。</translation>
    </message>
    <message>
        <source>  on the input line %1</source>
        <translation>  输入行为 %1</translation>
    </message>
    <message>
        <source>The mapper wrote nothing at all, so the output is empty. Records that it read: %1. Look for a condition that skips every one of them.</source>
        <translation>Mapper 读了 %1 条记录，却什么也没写出，所以输出为空。请检查是否有一个条件把每条记录都跳过了。</translation>
    </message>
    <message>
        <source>Without the combiner, the job succeeds. What %1 prints takes the place of the mapper&apos;s lines, and goes to the reducer or to the combiner again, so it must have just the same form as those.</source>
        <translation>不用 Combiner 时作业能成功。%1 打印的行会取代 Mapper 的行，交给 Reducer 或再次交给 Combiner，所以格式必须与 Mapper 的行完全相同。</translation>
    </message>
    <message>
        <source>With %1 reducers, %2 gives %3; with one, as in a test with sort, it gives %4. Each reducer sees only its own keys. Check that the script starts each group afresh. If it groups by a part of the key, partition by that part with KeyFieldBasedPartitioner. If it needs all the keys, use one reducer.</source>
        <translation>有 %1 个 Reducer 时，%2的结果是 %3；只有一个时（就像用 sort 测试那样）是 %4。每个 Reducer 只见到自己的键。请检查脚本是否在每个分组开始时重置了变量。如果它按键的一部分分组，请用 KeyFieldBasedPartitioner 按这一部分分区。如果它需要所有的键，请只用一个 Reducer。</translation>
    </message>
    <message>
        <source>Streaming&apos;s keys are text, so they are sorted letter by letter: %1 comes before %2. To sort them as numbers, pad them with zeros, or use KeyFieldBasedComparator with the option -n.</source>
        <translation>Streaming 的键是文本，所以逐个字符排序：%1 排在 %2 之前。要按数字排序，请在前面补零，或使用 KeyFieldBasedComparator 并加上选项 -n。</translation>
    </message>
    <message>
        <source>No container is left for the job&apos;s tasks</source>
        <translation>已经没有容器可以运行作业的任务</translation>
    </message>
    <message>
        <source>Too many nodes have stopped.</source>
        <translation>停止的节点太多了。</translation>
    </message>
    <message>
        <source>The application master was lost twice</source>
        <translation>ApplicationMaster 丢失了两次</translation>
    </message>
    <message>
        <source>YARN gives a job two attempts at its master, and no more.</source>
        <translation>YARN 只给一个作业的 ApplicationMaster 两次尝试机会。</translation>
    </message>
    <message>
        <source>Every node with a replica of the block at byte %1 of %2 has stopped.</source>
        <translation>%2 中从第 %1 字节开始的数据块，其副本所在的节点都已停止。</translation>
    </message>
    <message>
        <source>A task has used up its attempts</source>
        <translation>一个任务用完了它的尝试次数</translation>
    </message>
    <message>
        <source>It must list different nodes from node1 to node%1, as in %2.</source>
        <translation>必须列出 node1 到 node%1 中互不相同的节点，例如 %2。</translation>
    </message>
    <message>
        <source>A node can be stopped only in a job of at most %1 blocks</source>
        <translation>只有不超过 %1 个数据块的作业才能停止节点</translation>
    </message>
</context>
<context>
    <name>engine::WorkerClient</name>
    <message>
        <source>The process that runs the job stopped unexpectedly</source>
        <translation>运行作业的进程意外终止</translation>
    </message>
    <message>
        <source>The usual cause is a job that used up its memory.</source>
        <translation>常见原因是作业耗尽了内存。</translation>
    </message>
    <message>
        <source>The job removed its output folder, or put a link into it</source>
        <translation>作业删除了自己的输出文件夹，或者在里面放了链接</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>There is no lesson called %1</source>
        <translation>没有名为 %1 的课程</translation>
    </message>
    <message>
        <source>Name one that &quot;shufflescope lessons&quot; lists, or a folder that has a lesson.json.</source>
        <translation>请指定 &quot;shufflescope lessons&quot; 列出的课程，或含有 lesson.json 的文件夹。</translation>
    </message>
    <message>
        <source>A lesson needs at least one page.</source>
        <translation>每一课至少要有一页。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>&quot;%1&quot; 不是以下之一：%2。</translation>
    </message>
    <message>
        <source>The lesson has no folder called %1.</source>
        <translation>这一课没有名为 %1 的文件夹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a moment, such as &quot;map 0 spill 1&quot;.</source>
        <translation>&quot;%1&quot; 不是时刻，正确写法如 &quot;map 0 spill 1&quot;。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a figure, such as &quot;map 0 spills&quot;.</source>
        <translation>&quot;%1&quot; 不是数值项，正确写法如 &quot;map 0 spills&quot;。</translation>
    </message>
    <message>
        <source>A goal needs &quot;is&quot;, &quot;atMost&quot; or &quot;atLeast&quot;, with a number or &quot;solution&quot;.</source>
        <translation>目标需要 &quot;is&quot;、&quot;atMost&quot; 或 &quot;atLeast&quot;，取值为数字或 &quot;solution&quot;。</translation>
    </message>
    <message>
        <source>An exercise needs at least one check.</source>
        <translation>练习至少需要一项检查。</translation>
    </message>
    <message>
        <source>There is no section &quot;## %1: …&quot;, which lesson.json needs.</source>
        <translation>缺少 lesson.json 所需的小节 &quot;## %1: …&quot;。</translation>
    </message>
    <message>
        <source>This section needs a part &quot;### %1&quot;.</source>
        <translation>这一小节需要 &quot;### %1&quot; 部分。</translation>
    </message>
    <message>
        <source>The link &quot;%1&quot; names no moment and no term of the glossary.</source>
        <translation>链接 &quot;%1&quot; 既不是时刻，也不是术语表中的术语。</translation>
    </message>
    <message>
        <source>A lesson needs en.md or zh_CN.md.</source>
        <translation>每一课都要有 en.md 或 zh_CN.md。</translation>
    </message>
    <message>
        <source>A section starts with &quot;## id: Heading&quot;, and each id is used once.</source>
        <translation>小节以 &quot;## id: 标题&quot; 开头，每个 id 只能用一次。</translation>
    </message>
    <message>
        <source>The file needs a title: &quot;# Title&quot;.</source>
        <translation>文件需要标题：&quot;# 标题&quot;。</translation>
    </message>
    <message>
        <source>line %1 is %2, but should be %3</source>
        <translation>第 %1 行是%2，应为%3</translation>
    </message>
    <message>
        <source>there is %1 in place of %2</source>
        <translation>应为%2的地方写成了%1</translation>
    </message>
    <message>
        <source>there is a line %1 that should not be there</source>
        <translation>多出了一行%1</translation>
    </message>
    <message>
        <source>the line %1 is missing</source>
        <translation>缺少%1这一行</translation>
    </message>
    <message>
        <source>The output has no file %1.</source>
        <translation>输出中没有文件 %1。</translation>
    </message>
    <message>
        <source>In the output, %1.</source>
        <translation>输出中%1。</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>%1 中%2。</translation>
    </message>
    <message>
        <source>The output has a file %1 that should not be there.</source>
        <translation>输出中多出了文件 %1。</translation>
    </message>
    <message>
        <source>%1: %2, but the goal is %3.</source>
        <translation>%1：%2，目标是 %3。</translation>
    </message>
    <message>
        <source>%1: %2, but the goal is at most %3.</source>
        <translation>%1：%2，目标是不超过 %3。</translation>
    </message>
    <message>
        <source>%1: %2, but the goal is at least %3.</source>
        <translation>%1：%2，目标是不少于 %3。</translation>
    </message>
    <message>
        <source>The lesson&apos;s own solution fails: %1</source>
        <translation>课程自带的参考解答运行失败：%1</translation>
    </message>
    <message>
        <source>The job fails: %1</source>
        <translation>作业失败：%1</translation>
    </message>
    <message>
        <source>The run has no &quot;%1&quot;.</source>
        <translation>这次运行中没有 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>The answer must be revealed after the moment at which it is asked for.</source>
        <translation>揭晓答案的时刻必须晚于提问的时刻。</translation>
    </message>
    <message>
        <source>The starting code already passes the exercise.</source>
        <translation>初始代码已经能通过练习。</translation>
    </message>
    <message>
        <source>A tolerance is a number from 0 to below 1, such as 0.001.</source>
        <translation>容差是大于等于 0 且小于 1 的数，例如 0.001。</translation>
    </message>
    <message>
        <source>Each &lt;%1&gt; needs its &lt;/%1&gt; under the same heading.</source>
        <translation>每个 &lt;%1&gt; 都要在同一标题下用 &lt;/%1&gt; 结束。</translation>
    </message>
    <message>
        <source>A lesson needs job.js, job.java or job.py.</source>
        <translation>课程需要 job.js、job.java 或 job.py。</translation>
    </message>
</context>
<context>
    <name>lessons::Marker</name>
    <message>
        <source>It ran for more than %1 seconds</source>
        <translation>运行超过了 %1 秒</translation>
    </message>
    <message>
        <source>Check %1 of %2. %3</source>
        <translation>第 %1 项检查（共 %2 项）。%3</translation>
    </message>
</context>
<context>
    <name>ui</name>
    <message>
        <source>Record + index</source>
        <translation>记录 + 索引</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>Too large for the buffer</source>
        <translation>缓冲区放不下</translation>
    </message>
    <message>
        <source>Locked, as written</source>
        <translation>已锁定，按写入顺序</translation>
    </message>
    <message>
        <source>By partition, then key</source>
        <translation>先按分区，再按键</translation>
    </message>
    <message>
        <source>In the buffer, as written</source>
        <translation>缓冲区中，按写入顺序</translation>
    </message>
    <message>
        <source>Written meanwhile</source>
        <translation>溢写期间写入</translation>
    </message>
    <message>
        <source>ring buffer</source>
        <translation>环形缓冲区</translation>
    </message>
    <message>
        <source>Nothing has been spilled yet.</source>
        <translation>还没有发生溢写。</translation>
    </message>
    <message>
        <source>spill</source>
        <translation>溢写</translation>
    </message>
    <message>
        <source>spill %1</source>
        <translation>溢写 %1</translation>
    </message>
    <message>
        <source>%1 saved</source>
        <translation>节省 %1</translation>
    </message>
    <message>
        <source>In this task so far</source>
        <translation>本任务到目前为止</translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <translation>输入 %1，输出 %2</translation>
    </message>
    <message>
        <source>The combiner runs after a spill is sorted, and it has not run yet.</source>
        <translation>Combiner 在溢写排序之后运行，现在还没轮到它。</translation>
    </message>
    <message>
        <source>This job has no combiner, so records go to the spill file as they are.</source>
        <translation>这个作业没有 Combiner，记录原样写入溢写文件。</translation>
    </message>
    <message>
        <source>combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Partition %1, sorted</source>
        <translation>分区 %1，已排序</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>records of one key fuse</source>
        <translation>键相同的记录合并为一条</translation>
    </message>
    <message>
        <source>Map outputs</source>
        <translation>Map 输出</translation>
    </message>
    <message>
        <source>Reducers</source>
        <translation>Reducer</translation>
    </message>
    <message>
        <source>In memory (up to %1)</source>
        <translation>内存中（上限 %1）</translation>
    </message>
    <message>
        <source>On its disk</source>
        <translation>本地磁盘上</translation>
    </message>
    <message>
        <source>copying its partition from each map</source>
        <translation>从每个 map 拷贝自己的分区</translation>
    </message>
    <message>
        <source>The partitioner decides</source>
        <translation>由分区器决定</translation>
    </message>
    <message>
        <source>The key&apos;s hash decides</source>
        <translation>由键的哈希值决定</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>a line goes in, pairs come out</source>
        <translation>读入一行，写出键值对</translation>
    </message>
    <message>
        <source>No line starts in this map&apos;s split, so it reads nothing.</source>
        <translation>这个 map 的切片内没有任何一行的开头，所以它不读取数据。</translation>
    </message>
    <message>
        <source>This map has not read a line yet.</source>
        <translation>这个 map 还没有读入任何一行。</translation>
    </message>
    <message>
        <source>Pairs written</source>
        <translation>写出的键值对</translation>
    </message>
    <message>
        <source>%1 from byte %2</source>
        <translation>%1，始于字节 %2</translation>
    </message>
    <message>
        <source>Spill files</source>
        <translation>溢写文件</translation>
    </message>
    <message>
        <source>The map wrote nothing, so it never spilled.</source>
        <translation>这个 map 没有写出任何记录，因此从未溢写。</translation>
    </message>
    <message>
        <source>one sorted file</source>
        <translation>一个有序文件</translation>
    </message>
    <message>
        <source>sort factor %1</source>
        <translation>归并因子 %1</translation>
    </message>
    <message>
        <source>1 run</source>
        <translation>1 路</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 路</translation>
    </message>
    <message>
        <source>Nothing is merged until the task has all its sorted runs.</source>
        <translation>任务得到全部有序数据段之后才开始归并。</translation>
    </message>
    <message>
        <source>merge</source>
        <translation>归并</translation>
    </message>
    <message>
        <source>merging and combining partition %1</source>
        <translation>边归并边合并：分区 %1</translation>
    </message>
    <message>
        <source>merging partition %1</source>
        <translation>归并分区 %1</translation>
    </message>
    <message>
        <source>running slowly · %1</source>
        <translation>运行缓慢 · %1</translation>
    </message>
    <message>
        <source>running · %1</source>
        <translation>运行中 · %1</translation>
    </message>
    <message>
        <source>killed · files deleted</source>
        <translation>已终止 · 文件已删除</translation>
    </message>
    <message>
        <source>failed · files deleted</source>
        <translation>已失败 · 文件已删除</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>No task wrote a file.</source>
        <translation>没有任务写出文件。</translation>
    </message>
    <message>
        <source>A file appears here only when its attempt commits.</source>
        <translation>任务尝试提交之后，它的文件才会出现在这里。</translation>
    </message>
    <message>
        <source>The output folder</source>
        <translation>输出文件夹</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分组比较器</translation>
    </message>
    <message>
        <source>Are the keys equal?</source>
        <translation>两个键相等吗？</translation>
    </message>
    <message>
        <source>The first record opens the first group.</source>
        <translation>第一组从第一条记录开始。</translation>
    </message>
    <message>
        <source>The group goes on</source>
        <translation>仍属同一组</translation>
    </message>
    <message>
        <source>A new group opens</source>
        <translation>另起一组</translation>
    </message>
    <message>
        <source>Two objects, refilled each time</source>
        <translation>两个对象，反复使用</translation>
    </message>
    <message>
        <source>key: %1</source>
        <translation>键：%1</translation>
    </message>
    <message>
        <source>value: %1</source>
        <translation>值：%1</translation>
    </message>
    <message>
        <source>One call for the group</source>
        <translation>每组调用一次</translation>
    </message>
    <message>
        <source>It has written</source>
        <translation>已写出</translation>
    </message>
    <message>
        <source>Sorted input</source>
        <translation>有序输入</translation>
    </message>
    <message>
        <source>The reducer starts on its records once it has copied and merged them all.</source>
        <translation>Reducer 拷贝并归并完全部记录之后才开始处理。</translation>
    </message>
    <message>
        <source>neighbours form groups</source>
        <translation>相邻的记录分为一组</translation>
    </message>
    <message>
        <source>values go in, lines come out</source>
        <translation>读入各值，写出结果</translation>
    </message>
    <message>
        <source>equator</source>
        <translation>分界点</translation>
    </message>
    <message>
        <source>index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>map waits</source>
        <translation>map 等待中</translation>
    </message>
    <message>
        <source>spill at %1</source>
        <translation>%1 时溢写</translation>
    </message>
    <message>
        <source>Comparison %1 of %2</source>
        <translation>第 %1 次比较（共 %2 次）</translation>
    </message>
    <message>
        <source>comes before</source>
        <translation>上面的排在前</translation>
    </message>
    <message>
        <source>is equal to</source>
        <translation>两者相等</translation>
    </message>
    <message>
        <source>comes after</source>
        <translation>下面的排在前</translation>
    </message>
    <message>
        <source>Same partition, so the keys decide.</source>
        <translation>分区相同，由键决定。</translation>
    </message>
    <message>
        <source>The partitions differ, so the keys are not looked at.</source>
        <translation>分区不同，不必看键。</translation>
    </message>
    <message>
        <source>Nothing moves.</source>
        <translation>无须移动。</translation>
    </message>
    <message>
        <source>Index entries change places.</source>
        <translation>索引项交换位置。</translation>
    </message>
    <message>
        <source>Records are sorted when a spill starts, and none has started yet.</source>
        <translation>溢写开始时才排序，现在还没有溢写。</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Records: they stay put</source>
        <translation>记录：原地不动</translation>
    </message>
    <message>
        <source>Index: by partition, then key</source>
        <translation>索引：先按分区，再按键</translation>
    </message>
    <message>
        <source>Index: newest first</source>
        <translation>索引：最新的在前</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Each index entry is 16 bytes: a partition, and where the record&apos;s key and value are.</source>
        <translation>每个索引项 16 字节：记下分区号，以及记录的键和值在哪里。</translation>
    </message>
    <message>
        <source>The sort is a quicksort, so equal keys may end up in any order.</source>
        <translation>这里用的是快速排序，所以相等的键之间次序不定。</translation>
    </message>
    <message>
        <source>sorting spill %1</source>
        <translation>溢写 %1 的排序</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>数据块</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>数据块 %1</translation>
    </message>
    <message>
        <source>A sequence file holds serialized pairs, not lines. Its reader starts at the first sync marker in the split.</source>
        <translation>序列文件存放的是序列化的键值对而不是文本行。读取从切片内的第一个同步标记开始。</translation>
    </message>
    <message>
        <source>The file is empty. It still gets a split, and a map that reads nothing.</source>
        <translation>文件是空的，但仍会产生一个切片和一个 map，只是读不到数据。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>| marks a split&apos;s border</source>
        <translation>| 表示切片边界</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>由谁读取</translation>
    </message>
    <message>
        <source>The input has no splits, so no map runs.</source>
        <translation>输入没有切片，因此没有 map 运行。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Input · %1 · %2</source>
        <translation>输入 · %1 · %2</translation>
    </message>
    <message>
        <source>%1 (empty)</source>
        <translation>%1（空）</translation>
    </message>
    <message>
        <source>Too many lines to compare</source>
        <translation>行数太多，无法比较</translation>
    </message>
    <message>
        <source>+ %1 more lines</source>
        <translation>另有 %1 行</translation>
    </message>
    <message>
        <source>Line %1, read by %2</source>
        <translation>第 %1 行，由 %2 读取</translation>
    </message>
    <message>
        <source>Written to the buffer of %1</source>
        <translation>写入 %1 的缓冲区</translation>
    </message>
    <message>
        <source>Spilled to %1</source>
        <translation>溢写到 %1</translation>
    </message>
    <message>
        <source>Into the combiner</source>
        <translation>进入 Combiner</translation>
    </message>
    <message>
        <source>Merged into %1</source>
        <translation>归并到 %1</translation>
    </message>
    <message>
        <source>Copied by %1</source>
        <translation>由 %1 拷贝</translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation>进入 %1</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读入</translation>
    </message>
    <message>
        <source>Mapped</source>
        <translation>Map 写出</translation>
    </message>
    <message>
        <source>Spilled</source>
        <translation>溢写</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Reduce 读入</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>Job %1 starts. Its input is what the job before it wrote: %2, %3.</source>
        <translation>作业 %1 开始。它的输入是前一个作业的输出：%2，%3。</translation>
    </message>
    <message>
        <source>NLineInputFormat gives each map %1 of the lines. Splits, and so maps: %2.</source>
        <translation>NLineInputFormat 让每个 map 读 %1 行，共 %2 个切片，也就有同样多的 map。</translation>
    </message>
    <message>
        <source>CombineTextInputFormat packs whole files into a split until it is large enough. Splits, and so maps: %1.</source>
        <translation>CombineTextInputFormat 把整个文件装入切片，直到切片足够大。共 %1 个切片，也就有同样多的 map。</translation>
    </message>
    <message>
        <source>The file is at most 1.1 times the split size of %1, so it is one split, and one map reads it all.</source>
        <translation>文件不超过切片大小（%1）的 1.1 倍，所以只有一个切片，由一个 map 全部读完。</translation>
    </message>
    <message>
        <source>A split never spans two files, so %1 files make %1 splits and %1 maps.</source>
        <translation>切片不会跨文件，所以 %1 个文件产生 %1 个切片和 %1 个 map。</translation>
    </message>
    <message>
        <source>The next record does not fit in what is left of the buffer, so %1 waits until spill %2 frees its space.</source>
        <translation>缓冲区剩余空间已容纳不了下一条记录，%1 只好等待溢写 %2 释放空间。</translation>
    </message>
    <message>
        <source>The quicksort compares two index entries, by partition and then by key: comparison %1 of %2.</source>
        <translation>快速排序比较两个索引项，先比分区再比键：第 %1 次比较，共 %2 次。</translation>
    </message>
    <message>
        <source>Spill %1 sorts its %2 by partition, then by key. Only the 16-byte index entries move.</source>
        <translation>溢写 %1 把 %2先按分区、再按键排序。移动的只是 16 字节的索引项。</translation>
    </message>
    <message>
        <source>Partition %1 goes to %2 as one sorted segment: %3, %4.</source>
        <translation>分区 %1 作为一个有序数据段写入 %2：%3，%4。</translation>
    </message>
    <message>
        <source>%1 starts as a speculative twin of the slow attempt. The first of the two to finish will commit.</source>
        <translation>推测执行：%1 作为慢任务的备份启动。哪个先完成，就由哪个提交。</translation>
    </message>
    <message>
        <source>%1 starts again from the beginning. Nothing that the failed attempt wrote is used.</source>
        <translation>%1 从头重新开始。失败的那次尝试写出的内容一概不用。</translation>
    </message>
    <message>
        <source>The maps have finished. %1 starts, and will fetch partition %2 from each of them.</source>
        <translation>map 全部完成。%1 启动，将从每个 map 拷贝分区 %2。</translation>
    </message>
    <message>
        <source>%1 starts. Its split has %2 pieces of files, %3 in all.</source>
        <translation>%1 启动。它的切片包含 %2 段文件，共 %3。</translation>
    </message>
    <message>
        <source>%1 starts on bytes %2 to %3 of %4.</source>
        <translation>%1 开始处理%4的第 %2 到 %3 字节。</translation>
    </message>
    <message>
        <source>It skips to the first line end, since the split before reads that line.</source>
        <translation>它先跳到第一个行尾，因为那一行由前一个切片读取。</translation>
    </message>
    <message>
        <source>The maps run side by side; click one to watch it.</source>
        <translation>各个 map 并行运行；点击其中一个即可观察它。</translation>
    </message>
    <message>
        <source>%1 reads the pair %2 and calls %3 with it.</source>
        <translation>%1 读入键值对 %2，并用它调用 %3。</translation>
    </message>
    <message>
        <source>%1 reads line %2 and calls %3. The key is the line&apos;s byte offset, %4, and the value is its text.</source>
        <translation>%1 读入第 %2 行并调用 %3。键是该行的字节偏移量 %4，值是该行的文本。</translation>
    </message>
    <message>
        <source>The mapper writes %1, but its %2 do not fit even in the empty buffer.</source>
        <translation>Mapper 写出 %1，但它有 %2，连空的缓冲区也放不下。</translation>
    </message>
    <message>
        <source>The mapper writes %1. Its partition is decided at once (%2), so it is bound for %3.</source>
        <translation>Mapper 写出 %1，分区随即确定（%2），它将发往 %3。</translation>
    </message>
    <message>
        <source>While spill %1 runs, the map writes on: %2 goes into the free part, from the new equator.</source>
        <translation>溢写 %1 进行的同时 map 继续写：%2 从新的分界点起写入空闲部分。</translation>
    </message>
    <message>
        <source>%1 takes %2 and a 16-byte index entry. The buffer now holds %3; it spills at %4.</source>
        <translation>%1 占用 %2，外加 16 字节的索引项。缓冲区现有 %3，溢写阈值是 %4。</translation>
    </message>
    <message>
        <source>Spill %1 locks %2, and the equator moves.</source>
        <translation>溢写 %1 锁定 %2，分界点随之移动。</translation>
    </message>
    <message>
        <source>%1 reach the %2 mark (%3).</source>
        <translation>已用 %1，达到了 %2 的阈值（%3）。</translation>
    </message>
    <message>
        <source>%1 and the next index entry reach the %2 mark (%3).</source>
        <translation>已用 %1，加上下一个索引项就达到 %2 的阈值（%3）。</translation>
    </message>
    <message>
        <source>The next record does not fit in the free part of the buffer.</source>
        <translation>缓冲区的空闲部分已容纳不了下一条记录。</translation>
    </message>
    <message>
        <source>The input has ended, so what is left in the buffer is spilled however little it is: %1, in spill %2.</source>
        <translation>输入已经读完，缓冲区里不论剩多少都要写出：剩下的 %1进入溢写 %2。</translation>
    </message>
    <message>
        <source>A record larger than the buffer is spilled alone, with no sort and no combiner: spill %1.</source>
        <translation>比缓冲区还大的记录单独溢写，不排序也不合并：溢写 %1。</translation>
    </message>
    <message>
        <source>The combiner is called even for the one record with key %1, and writes %2.</source>
        <translation>键%1只有一条记录，Combiner 照样被调用，写出 %2。</translation>
    </message>
    <message>
        <source>The combiner turns the %1 with key %2 into %3.</source>
        <translation>Combiner 把键为%2的 %1合并成 %3。</translation>
    </message>
    <message>
        <source>That is %1 less to write and to copy.</source>
        <translation>写盘和拷贝的数据都减少了 %1。</translation>
    </message>
    <message>
        <source>spill%1.out is on the map&apos;s own disk.</source>
        <translation>spill%1.out 已写到 map 的本地磁盘。</translation>
    </message>
    <message>
        <source>spill%1.out is on the map&apos;s own disk, and the %2 that it took in the buffer are free again.</source>
        <translation>spill%1.out 已写到 map 的本地磁盘，它占用的缓冲区（%2）重新空出。</translation>
    </message>
    <message>
        <source>%1 has one run, so there is nothing to merge. It is written to disk to free the memory: %2.</source>
        <translation>%1 只有一路数据，无须归并，直接写入磁盘以腾出内存：%2。</translation>
    </message>
    <message>
        <source>Partition %1 is now one sorted run in %2: %3.</source>
        <translation>分区 %1 现在是 %2 中的一个有序数据段：%3。</translation>
    </message>
    <message>
        <source>%1 merges its last %2 runs as it reads them, straight into the reducer.</source>
        <translation>%1 边读边归并最后 %2 路，结果直接送入 Reducer。</translation>
    </message>
    <message>
        <source>There are more runs than the sort factor of %1, so pass %2 first merges %3 of the smallest into one.</source>
        <translation>有序数据段多于归并因子 %1，所以第 %2 趟先把最小的 %3 路归并成一路。</translation>
    </message>
    <message>
        <source>%1 merges the sorted runs of partition %2, of which there are %3. Only their heads need comparing.</source>
        <translation>%1 归并分区 %2 的 %3 路有序数据段。只需比较各路的队首。</translation>
    </message>
    <message>
        <source>With %1 spills or more, the combiner runs again.</source>
        <translation>溢写达到 %1 次时，Combiner 会再次运行。</translation>
    </message>
    <message>
        <source>%1 spilled only once, so there is nothing to merge: the spill becomes file.out, %2.</source>
        <translation>%1 只溢写了一次，无须归并：溢写文件直接成为 file.out，%2。</translation>
    </message>
    <message>
        <source>%1 is done. Its %2 spills are now one file, file.out, of %3, with a sorted segment for each reducer.</source>
        <translation>%1 完成。它的 %2 次溢写已成为一个文件 file.out（%3），其中每个 Reducer 各有一个有序数据段。</translation>
    </message>
    <message>
        <source>%1 fetches its segment from map %2. It is empty: 6 bytes of end marker and checksum.</source>
        <translation>%1 从 map %2 取回自己的数据段。它是空的：只有 6 字节的结束标记和校验和。</translation>
    </message>
    <message>
        <source>%1 copies its segment from map %2 into memory: %3, %4.</source>
        <translation>%1 把 map %2 中属于自己的数据段拷贝到内存：%3，%4。</translation>
    </message>
    <message>
        <source>%1 compares equal to the key before it, %2, so the same call of %3 gets one more value: %4.</source>
        <translation>%1与前一个键%2比较结果相等，所以同一次 %3 调用又得到一个值：%4。</translation>
    </message>
    <message>
        <source>%1 takes its first record, and calls %2 with the key %3.</source>
        <translation>%1 取出第一条记录，用键%3调用 %2。</translation>
    </message>
    <message>
        <source>%1 differs from the key before it, so a new group opens and %2 is called again.</source>
        <translation>%1与前一个键不同，于是另起一组，再次调用 %2。</translation>
    </message>
    <message>
        <source>%1 writes %2, and the output format puts nothing in a file for it.</source>
        <translation>%1 写出 %2，但输出格式没有把它写入任何文件。</translation>
    </message>
    <message>
        <source>%1 got no records, but it commits all the same. A spare reducer leaves an empty file.</source>
        <translation>%1 没有分到记录，但照样提交。多余的 Reducer 会留下空文件。</translation>
    </message>
    <message>
        <source>The twin finished first, so the slow attempt of %1 is killed and its files are deleted.</source>
        <translation>备份先完成，于是终止 %1 较慢的那次尝试，并删除其文件。</translation>
    </message>
    <message>
        <source>%1 fails here, and so does the job. The message is under the code.</source>
        <translation>%1 在此失败，整个作业也随之失败。错误信息在代码下方。</translation>
    </message>
    <message>
        <source>With no reducers there is no buffer, sort or shuffle. Each map writes straight to its own output file.</source>
        <translation>没有 Reducer 就没有缓冲区、排序和 Shuffle。每个 map 直接写自己的输出文件。</translation>
    </message>
    <message>
        <source>Job %1 · %2</source>
        <translation>作业 %1 · %2</translation>
    </message>
    <message>
        <source>1 record</source>
        <translation>1 条记录</translation>
    </message>
    <message>
        <source>%1 records</source>
        <translation>%1 条记录</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 字节</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>溢写</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>归并</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>拷贝</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>Reduce</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>%1 (attempt %2)</source>
        <translation>%1（尝试 %2）</translation>
    </message>
    <message>
        <source>pass %1</source>
        <translation>第 %1 趟</translation>
    </message>
    <message>
        <source>from map %1</source>
        <translation>来自 map %1</translation>
    </message>
    <message>
        <source>disk file %1</source>
        <translation>磁盘文件 %1</translation>
    </message>
    <message>
        <source>last merge</source>
        <translation>最终归并</translation>
    </message>
    <message>
        <source>one reducer: always 0</source>
        <translation>只有一个 Reducer：总是 0</translation>
    </message>
    <message>
        <source>hash %1 mod %2 = %3</source>
        <translation>哈希值 %1 mod %2 = %3</translation>
    </message>
    <message>
        <source>dropped by the record writer</source>
        <translation>被 RecordWriter 丢弃</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>Nothing to decide</source>
        <translation>无须选择</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>第 %1 条</translation>
    </message>
    <message>
        <source>a pair goes in, pairs come out</source>
        <translation>读入一条，写出键值对</translation>
    </message>
    <message>
        <source>Partitions not shown: %1</source>
        <translation>另有 %1 个分区</translation>
    </message>
    <message>
        <source>Runs not shown: %1</source>
        <translation>另有 %1 路</translation>
    </message>
    <message>
        <source>For the combiner:</source>
        <translation>等待合并：</translation>
    </message>
    <message>
        <source>Files not shown: %1</source>
        <translation>另有 %1 个文件</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Attempts not shown: %1</source>
        <translation>另有 %1 次尝试</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>任务尝试</translation>
    </message>
    <message>
        <source>The default reducer</source>
        <translation>默认的 Reducer</translation>
    </message>
    <message>
        <source>Splits not shown: %1</source>
        <translation>另有 %1 个切片</translation>
    </message>
    <message>
        <source>The job has not started yet. Its input is %1, %2.</source>
        <translation>作业尚未开始。输入是%1，共 %2。</translation>
    </message>
    <message>
        <source>Cut every %1, the input makes %2 splits, one for each map. A line that crosses a border, or starts on it, is read by the earlier split.</source>
        <translation>切片大小为 %1，输入分成 %2 个切片，每个切片一个 map。跨越边界或恰好始于边界的行由前一个切片读取。</translation>
    </message>
    <message>
        <source>The job is done: %1 in, %2 out. The empty file _SUCCESS says that the output is complete.</source>
        <translation>作业完成：读入 %1，写出 %2。空文件 _SUCCESS 表示输出是完整的。</translation>
    </message>
    <message>
        <source>%1 writes %2 as record %3 of %4. The file stays in a temporary folder until the task has succeeded.</source>
        <translation>%1 写出 %2，成为%4的第 %3 条记录。任务成功之前，文件一直放在临时文件夹里。</translation>
    </message>
    <message>
        <source>%1 has succeeded, and commits: its files move from their temporary folder into the output folder.</source>
        <translation>%1 成功并提交：它的文件从临时文件夹移入输出文件夹。</translation>
    </message>
    <message>
        <source>%1 fails halfway. All that this attempt wrote is deleted.</source>
        <translation>%1 中途失败。这次尝试写出的内容全部删除。</translation>
    </message>
    <message>
        <source>%1 of %2 maps</source>
        <translation>显示 %1 个 map，共 %2 个</translation>
    </message>
    <message>
        <source>%1 of %2 reducers</source>
        <translation>显示 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>more</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>还有 %1 项</translation>
    </message>
    <message>
        <source>sampled records</source>
        <translation>记录为抽样</translation>
    </message>
    <message>
        <source>%1 brings the buffer to %2. It spills at %3, but Hadoop only checks when another record arrives.</source>
        <translation>写入 %1 后缓冲区达到 %2。溢写阈值是 %3，但 Hadoop 要等下一条记录到来时才检查。</translation>
    </message>
    <message>
        <source>The job&apos;s input format reads these bytes, and decides what a record is.</source>
        <translation>这些字节由作业的输入格式读取，什么算一条记录也由它决定。</translation>
    </message>
    <message>
        <source>The job&apos;s input format decides how the input is cut. Splits, and so maps: %1.</source>
        <translation>输入怎样切分由作业的输入格式决定。切片数，也就是 map 数：%1。</translation>
    </message>
    <message>
        <source>printed</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>To the next spill</source>
        <translation>跳到下一次溢写</translation>
    </message>
    <message>
        <source>Step by event, record or phase</source>
        <translation>按事件、记录或阶段单步</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>放慢</translation>
    </message>
    <message>
        <source>Stop following a record; then leave</source>
        <translation>停止跟踪记录；再按一次退出</translation>
    </message>
    <message>
        <source>Playing, outside an editor</source>
        <translation>播放（在编辑器之外）</translation>
    </message>
    <message>
        <source>On the stage</source>
        <translation>在演示区</translation>
    </message>
    <message>
        <source>Pick a record, a task or a phase</source>
        <translation>选取记录、任务或阶段</translation>
    </message>
    <message>
        <source>Follow, watch or pin what is picked</source>
        <translation>跟踪、查看或固定所选对象</translation>
    </message>
    <message>
        <source>In an editor</source>
        <translation>在编辑器中</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Back to the stage</source>
        <translation>回到演示区</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>%1 has been saved.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>In the window</source>
        <translation>在窗口中</translation>
    </message>
    <message>
        <source>%1 can be unpacked only from its start, so it is one split, however large it is. Splits, and so maps: %2.</source>
        <translation>%1 只能从头解压，所以无论多大都只是一个切片。切片数（即 map 数）：%2。</translation>
    </message>
    <message>
        <source>The job is done: %1 in, %2 out.</source>
        <translation>作业完成：读入 %1，写出 %2。</translation>
    </message>
    <message>
        <source>What it reads unpacks to %1.</source>
        <translation>它读取的内容解压后为 %1。</translation>
    </message>
    <message>
        <source>%1 copies its segment from map %2: %3. Compressed, it is %4 in place of %5.</source>
        <translation>%1 从 map %2 拷贝自己的数据段：%3。压缩后只有 %4，原本是 %5。</translation>
    </message>
    <message>
        <source>%1 commits, but its code never closed %2, so what it wrote there is lost.</source>
        <translation>%1 提交了，但它的代码始终没有关闭 %2，写入其中的内容都丢失了。</translation>
    </message>
    <message>
        <source>%1 has succeeded. The job&apos;s own committer decides what becomes of its files.</source>
        <translation>%1 已成功。它的文件如何处理，由作业自己的提交器决定。</translation>
    </message>
    <message>
        <source>Uncompressed</source>
        <translation>不压缩</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>实际拷贝</translation>
    </message>
    <message>
        <source>Input · %1 · %2, unpacked %3</source>
        <translation>输入 · %1 · %2，解压后 %3</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>依赖库</translation>
    </message>
    <message>
        <source>The project lists libraries that do not come with Hadoop. Shall Maven fetch them? That may use the network.</source>
        <translation>项目列出了 Hadoop 不自带的库。要让 Maven 下载吗？这可能需要联网。</translation>
    </message>
    <message>
        <source>Fetch them</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Open without them</source>
        <translation>不下载，直接打开</translation>
    </message>
    <message>
        <source>Maven is fetching the libraries…</source>
        <translation>Maven 正在下载依赖库…</translation>
    </message>
    <message>
        <source>A bzip2 file is a row of pieces that can each be unpacked alone. Cut every %1, it makes %2 splits, and each map reads the pieces that start in its split.</source>
        <translation>bzip2 文件由一串可以单独解压的段组成。每 %1 切一次，得到 %2 个切片，每个 map 读取从自己切片内开始的各段。</translation>
    </message>
    <message>
        <source>No piece starts there, so it has nothing to read.</source>
        <translation>没有哪一段从这里开始，所以它无须读取。</translation>
    </message>
    <message>
        <source>CombineTextInputFormat cuts a file that is larger than %1, and packs the pieces and the small files into splits. Splits, and so maps: %2.</source>
        <translation>CombineTextInputFormat 先切开大于 %1 的文件，再把这些片段和小文件打包成切片。切片数即 map 数：%2。</translation>
    </message>
    <message>
        <source>Some bytes are free, but the next index entry would lie in Hadoop&apos;s safety margin, so %1 waits until spill %2 frees its space.</source>
        <translation>虽然还有空闲字节，但下一个索引项会落在 Hadoop 的安全余量里，所以 %1 要等溢写 %2 释放空间。</translation>
    </message>
    <message>
        <source>There %1 meets the same key from map %2.</source>
        <translation>%1在那里与来自 map %2 的同一个键汇合。</translation>
    </message>
    <message>
        <source>Inside the task: %1</source>
        <translation>任务内部：%1</translation>
    </message>
    <message>
        <source>Waiting for room</source>
        <translation>等待空间</translation>
    </message>
    <message>
        <source>It needs %1 B, and %2 B for its index entry.</source>
        <translation>记录需要 %1 B，索引项需要 %2 B。</translation>
    </message>
    <message>
        <source>The entry would lie in the margin of %1 B that Hadoop keeps after locked records.</source>
        <translation>Hadoop 在锁定的记录之后留有 %1 B 余量，索引项会落在其中。</translation>
    </message>
    <message>
        <source>It would run into the locked index.</source>
        <translation>再写就会覆盖锁定的索引。</translation>
    </message>
    <message>
        <source>Sorted, then combined</source>
        <translation>先排序，再合并</translation>
    </message>
    <message>
        <source>setup() runs before the first line</source>
        <translation>setup() 在第一行之前运行</translation>
    </message>
    <message>
        <source>cleanup() runs after the last line</source>
        <translation>cleanup() 在最后一行之后运行</translation>
    </message>
    <message>
        <source>After the last group</source>
        <translation>最后一组之后</translation>
    </message>
    <message>
        <source>locked index</source>
        <translation>锁定的索引</translation>
    </message>
    <message>
        <source>locked records</source>
        <translation>锁定的记录</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一条</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>索引项</translation>
    </message>
    <message>
        <source>%1 and at least %2 more</source>
        <translation>%1及另外至少 %2 行</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1及另外 %2 行</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>已合并</translation>
    </message>
    <message>
        <source>Sorted</source>
        <translation>已排序</translation>
    </message>
    <message>
        <source>Grouped</source>
        <translation>已分组</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 失败</translation>
    </message>
    <message>
        <source>Bytes that each map writes</source>
        <translation>每个 map 写出的字节数</translation>
    </message>
    <message>
        <source>Bytes from each map to each reducer</source>
        <translation>每个 map 发给每个 Reducer 的字节数</translation>
    </message>
    <message>
        <source>Darker is more. A thin cell has not been copied yet.</source>
        <translation>颜色越深，数据越多。细条表示尚未拷贝。</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Hot keys</source>
        <translation>热点键</translation>
    </message>
    <message>
        <source>Their share of a sample of the pairs</source>
        <translation>在抽样的键值对中的占比</translation>
    </message>
    <message>
        <source>Their share of the pairs</source>
        <translation>在全部键值对中的占比</translation>
    </message>
    <message>
        <source>The input is cut into splits, and each gets a map. Splits: %1.</source>
        <translation>输入分成 %1 个切片，每个切片交给一个 map。</translation>
    </message>
    <message>
        <source>The maps turn their lines into pairs: %1. The colour shows the reducer that each is bound for.</source>
        <translation>各个 map 把文本行变成键值对，共 %1。颜色表示它要去哪个 Reducer。</translation>
    </message>
    <message>
        <source>The maps turn their lines into pairs, %1, and write them out.</source>
        <translation>各个 map 把文本行变成键值对并直接写出，共 %1。</translation>
    </message>
    <message>
        <source>Each map sorts its pairs, and its combiner fuses equal keys. That leaves %1.</source>
        <translation>每个 map 先排序，再由 Combiner 合并相同的键，剩下 %1。</translation>
    </message>
    <message>
        <source>Each map sorts its pairs by reducer, and then by key.</source>
        <translation>每个 map 把键值对先按 Reducer、再按键排序。</translation>
    </message>
    <message>
        <source>The shuffle: each reducer copies its own keys from the first map…</source>
        <translation>Shuffle 开始：每个 Reducer 先从第一个 map 拷贝属于自己的键……</translation>
    </message>
    <message>
        <source>…and from every other map.</source>
        <translation>……再从其余各个 map 拷贝。</translation>
    </message>
    <message>
        <source>Keys that belong together have met, from whichever map. Groups: %1.</source>
        <translation>不论来自哪个 map，同组的键都已汇合，共 %1 组。</translation>
    </message>
    <message>
        <source>The job fails here. The message is under the code.</source>
        <translation>作业在这里失败，原因见代码下方。</translation>
    </message>
    <message>
        <source>The reducer is called once for each group, and writes the output: %1.</source>
        <translation>每组调用一次 Reducer，写出结果，共 %1。</translation>
    </message>
    <message>
        <source>With no reducers, there is no shuffle. Each map leaves a file.</source>
        <translation>没有 Reducer，也就没有 Shuffle。每个 map 留下一个文件。</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>comes next</source>
        <translation>随后运行</translation>
    </message>
    <message>
        <source>read</source>
        <translation>读入</translation>
    </message>
    <message>
        <source>shuffled</source>
        <translation>经 Shuffle</translation>
    </message>
    <message>
        <source>written</source>
        <translation>写出</translation>
    </message>
    <message>
        <source>Output files: %1.</source>
        <translation>输出文件数：%1。</translation>
    </message>
    <message>
        <source>Output files: %1. Empty ones: %2.</source>
        <translation>输出文件数：%1；其中空文件：%2。</translation>
    </message>
    <message>
        <source>%1: the reducers copy %2 in place of %3, which is %4 as much.</source>
        <translation>%1：Reducer 拷贝的数据从 %3变为 %2，是原来的 %4。</translation>
    </message>
    <message>
        <source>%1: spilled records are %2 in place of %3.</source>
        <translation>%1：溢写的记录数从 %3 变为 %2。</translation>
    </message>
    <message>
        <source>The whole picture, or inside a task</source>
        <translation>切换全景图与任务内部</translation>
    </message>
    <message>
        <source>Tell the story in 20 seconds</source>
        <translation>20 秒看完全过程</translation>
    </message>
    <message>
        <source>spilling</source>
        <translation>正在溢写</translation>
    </message>
    <message>
        <source>Of the records at the heads of the runs, %1 from %2 came first, so the merge has taken it.</source>
        <translation>各路队首的记录中，来自 %2 的 %1 排在最前，归并已把它取出。</translation>
    </message>
    <message>
        <source>Each reducer copies its own colour.</source>
        <translation>每个 Reducer 只拷贝与自己同色的记录。</translation>
    </message>
    <message>
        <source>%1 of %2 maps · %3</source>
        <translation>%1/%2 个 map · %3</translation>
    </message>
    <message>
        <source>(others)</source>
        <translation>（其他）</translation>
    </message>
    <message>
        <source>The shuffle: each reducer copies its own keys.</source>
        <translation>Shuffle：每个 Reducer 拷贝属于自己的键。</translation>
    </message>
    <message>
        <source>%1 copies its segment from map %2: %3, %4. That is more than one copy may take of its memory, so it goes to disk.</source>
        <translation>%1 从 map %2 拷贝自己的数据段：%3，%4。它超过了单次拷贝可占的内存上限，所以写到磁盘。</translation>
    </message>
    <message>
        <source>The locked part is on its way to disk. New records start from a new equator.</source>
        <translation>锁定的部分正在写入磁盘，新记录从新的分界点开始写。</translation>
    </message>
    <message>
        <source>Filling starts at the equator: records one way, their index entries the other.</source>
        <translation>从分界点开始写：记录朝一个方向，索引项朝另一个方向。</translation>
    </message>
    <message>
        <source>one map for each split</source>
        <translation>每个切片对应一个 map</translation>
    </message>
    <message>
        <source>its own files</source>
        <translation>自定义文件</translation>
    </message>
    <message>
        <source>Complete a name of the API</source>
        <translation>补全 API 名称</translation>
    </message>
    <message>
        <source>About the run</source>
        <translation>本次运行信息</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>The script has read no line yet</source>
        <translation>脚本还没有读入任何一行</translation>
    </message>
    <message>
        <source>The mapper has read ahead, so the line is not known</source>
        <translation>Mapper 提前读入了后面的行，无法确定是哪一行</translation>
    </message>
    <message>
        <source>The input has ended</source>
        <translation>输入已经结束</translation>
    </message>
    <message>
        <source>%1 → %2 → standard output</source>
        <translation>%1 → %2 → 标准输出</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Lines printed, as pairs</source>
        <translation>打印的行（键值对）</translation>
    </message>
    <message>
        <source>%1 compares keys</source>
        <translation>%1 比较键</translation>
    </message>
    <message>
        <source>The line before</source>
        <translation>上一行</translation>
    </message>
    <message>
        <source>not in the sample</source>
        <translation>不在样本中</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>This line</source>
        <translation>这一行</translation>
    </message>
    <message>
        <source>none: the input has ended</source>
        <translation>无：输入已经结束</translation>
    </message>
    <message>
        <source>Same key: go on</source>
        <translation>键相同：继续</translation>
    </message>
    <message>
        <source>New key: a group is over</source>
        <translation>新的键：一个分组结束</translation>
    </message>
    <message>
        <source>New key, same first field</source>
        <translation>新的键，第一个字段相同</translation>
    </message>
    <message>
        <source>The last group is over</source>
        <translation>最后一个分组结束</translation>
    </message>
    <message>
        <source>The first group begins</source>
        <translation>第一个分组开始</translation>
    </message>
    <message>
        <source>It prints</source>
        <translation>它打印</translation>
    </message>
    <message>
        <source>Standard input, sorted</source>
        <translation>标准输入（已排序）</translation>
    </message>
    <message>
        <source>No record came to this reducer, so it has nothing to reduce.</source>
        <translation>没有记录分到这个 Reducer，它无事可做。</translation>
    </message>
    <message>
        <source>the script finds the groups itself</source>
        <translation>脚本自己找出分组</translation>
    </message>
    <message>
        <source>It cannot be known which group this comes from, since it has no one group&apos;s key.</source>
        <translation>无法确定它来自哪个分组，因为它不带任何一个分组的键。</translation>
    </message>
    <message>
        <source>It cannot be known which line this comes from, since the mapper reads ahead of what it prints.</source>
        <translation>无法确定它来自哪一行，因为 Mapper 在打印之前提前读入了后面的行。</translation>
    </message>
    <message>
        <source>The mapper printed this before its first line or after its last, so it comes from no one line.</source>
        <translation>Mapper 在读入第一行之前或最后一行之后打印了它，所以它不来自某一行。</translation>
    </message>
    <message>
        <source>hash of its fields mod %1 = %2</source>
        <translation>字段的哈希值 mod %1 = %2</translation>
    </message>
    <message>
        <source>%1 reads the next line, %2. It has the same key as the line before.</source>
        <translation>%1 读入下一行 %2。它的键与上一行相同。</translation>
    </message>
    <message>
        <source>%1 reads its first line, %2. It gets all its lines sorted by key, in one stream, and no list of values.</source>
        <translation>%1 读入第一行 %2。它收到的是按键排好序的一连串行，而不是值的列表。</translation>
    </message>
    <message>
        <source>%1 reads %2, which has a new key. Nothing in the stream marks that: the script must compare the keys itself.</source>
        <translation>%1 读入 %2，这是一个新的键。输入中没有任何标记，脚本必须自己比较键。</translation>
    </message>
    <message>
        <source>The input has ended, and no new key will come. Only now does %1 print %2.</source>
        <translation>输入已经结束，不会再有新的键。直到这时，%1 才打印 %2。</translation>
    </message>
    <message>
        <source>The new key shows that the group of %1 is over, so %2 prints its result: %3.</source>
        <translation>新的键说明%1的分组已经结束，于是 %2 打印它的结果：%3。</translation>
    </message>
    <message>
        <source>%1 prints %2, which goes to the output file.</source>
        <translation>%1 打印 %2，它被写入输出文件。</translation>
    </message>
    <message>
        <source>%1 reads line %2, and passes it to the standard input of %3.</source>
        <translation>%1 读入第 %2 行，并把它传给 %3 的标准输入。</translation>
    </message>
    <message>
        <source>%1 prints a line, which Hadoop splits into the pair %2. It is bound for %3 (%4).</source>
        <translation>%1 打印一行，Hadoop 把它拆成键值对 %2。它将发往 %3（%4）。</translation>
    </message>
</context>
<context>
    <name>ui::CodeEditor</name>
    <message>
        <source>The job&apos;s code</source>
        <translation>作业代码</translation>
    </message>
    <message>
        <source>  … imports to line %1</source>
        <translation>  … import 到第 %1 行</translation>
    </message>
    <message>
        <source>Click here to stop playback wherever this line runs. A number with × says how often it ran.</source>
        <translation>单击此处设置断点，播放到这一行时会暂停。带 × 的数字是这一行的执行次数。</translation>
    </message>
</context>
<context>
    <name>ui::ComparePage</name>
    <message>
        <source>Back to the run</source>
        <translation>返回运行画面</translation>
    </message>
    <message>
        <source>The pinned run and the present one</source>
        <translation>已固定的运行与本次运行</translation>
    </message>
    <message>
        <source>1, 2, 3 and 6 reducers</source>
        <translation>1、2、3、6 个 Reducer</translation>
    </message>
    <message>
        <source>The combiner off and on</source>
        <translation>Combiner 关闭与开启</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Records per reducer</source>
        <translation>各 Reducer 的记录数</translation>
    </message>
    <message>
        <source>This run is pinned. Change the code, the input or a control to compare.</source>
        <translation>已固定这次运行。修改代码、输入或上方的控件即可对比。</translation>
    </message>
    <message>
        <source>The outputs differ: a marked line is missing from another run.</source>
        <translation>输出不同：标出的行在另一次运行中不存在。</translation>
    </message>
    <message>
        <source>The outputs are too large to compare line by line.</source>
        <translation>输出太大，无法逐行比较。</translation>
    </message>
    <message>
        <source>Every run writes the same lines.</source>
        <translation>每次运行写出的行都相同。</translation>
    </message>
    <message>
        <source>Compression of the maps&apos; output off and on</source>
        <translation>不压缩与压缩 map 的输出</translation>
    </message>
    <message>
        <source>job %1: %2</source>
        <translation>作业 %1：%2</translation>
    </message>
</context>
<context>
    <name>ui::Comparison</name>
    <message>
        <source>1 reducer</source>
        <translation>1 个 Reducer</translation>
    </message>
    <message>
        <source>%1 reducers</source>
        <translation>%1 个 Reducer</translation>
    </message>
    <message>
        <source>Without the combiner</source>
        <translation>不用 Combiner</translation>
    </message>
    <message>
        <source>With the combiner</source>
        <translation>使用 Combiner</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Uncompressed</source>
        <translation>不压缩</translation>
    </message>
    <message>
        <source>Compressed</source>
        <translation>压缩</translation>
    </message>
</context>
<context>
    <name>ui::CountersTab</name>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Records that the maps have read: with text input, lines.</source>
        <translation>map 已读入的记录数；对文本输入就是行数。</translation>
    </message>
    <message>
        <source>Pairs that the mappers have written, before any combiner.</source>
        <translation>Mapper 已写出的键值对数，在 Combiner 之前统计。</translation>
    </message>
    <message>
        <source>The serialized bytes of those pairs, without their index entries.</source>
        <translation>这些键值对序列化后的字节数，不含索引项。</translation>
    </message>
    <message>
        <source>The size of the maps&apos; finished files, after the combiner. This is what has to be copied.</source>
        <translation>各 map 最终文件的大小，在 Combiner 之后统计。这就是需要拷贝的数据量。</translation>
    </message>
    <message>
        <source>Records that went into the combiner, in spills and again in merges.</source>
        <translation>进入 Combiner 的记录数，溢写和归并时都计入。</translation>
    </message>
    <message>
        <source>Records that the combiner wrote.</source>
        <translation>Combiner 写出的记录数。</translation>
    </message>
    <message>
        <source>Groups, and so calls of the reducer.</source>
        <translation>组数，也就是 reduce 的调用次数。</translation>
    </message>
    <message>
        <source>Bytes that the reducers have copied from the maps.</source>
        <translation>Reducer 已从 map 拷贝的字节数。</translation>
    </message>
    <message>
        <source>Records that the reducers have taken, in all groups.</source>
        <translation>Reducer 在所有组中取出的记录数。</translation>
    </message>
    <message>
        <source>Pairs that the reducers have written.</source>
        <translation>Reducer 已写出的键值对数。</translation>
    </message>
    <message>
        <source>Records written to disk by the maps, in spills and in each merge pass, and records read from disk by the reducers.</source>
        <translation>map 在溢写和每趟归并中写到磁盘的记录数，加上 Reducer 从磁盘读出的记录数。</translation>
    </message>
    <message>
        <source>Segments copied: one for each pair of a map and a reducer.</source>
        <translation>已拷贝的数据段数：每对 map 和 Reducer 一个。</translation>
    </message>
    <message>
        <source>A counter of the job&apos;s own.</source>
        <translation>作业自定义的计数器。</translation>
    </message>
    <message>
        <source>Bytes that the maps have read from their input, as it is stored. A map reads a little past the end of its split.</source>
        <translation>map 从输入中读取的字节数，按存储的形式计算。map 会越过切片的终点多读一点。</translation>
    </message>
    <message>
        <source>Bytes that the output format has written, as they are stored.</source>
        <translation>输出格式写出的字节数，按存储的形式计算。</translation>
    </message>
</context>
<context>
    <name>ui::CoursePage</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Back to the run</source>
        <translation>返回运行画面</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>课程目录</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>%1 of %2 exercises solved</source>
        <translation>已完成 %1 个练习，共 %2 个</translation>
    </message>
</context>
<context>
    <name>ui::EncodingDialog</name>
    <message>
        <source>Choose an encoding</source>
        <translation>选择编码</translation>
    </message>
    <message>
        <source>%1 is not UTF-8. Choose the encoding in which it reads correctly.</source>
        <translation>%1不是 UTF-8 文件。请选择能正确显示的编码。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Some bytes are not valid in this encoding.</source>
        <translation>有些字节在这种编码下无效。</translation>
    </message>
</context>
<context>
    <name>ui::ExerciseBox</name>
    <message>
        <source>Put the solution in the editor</source>
        <translation>把参考解答放入编辑器</translation>
    </message>
    <message>
        <source>Check my job</source>
        <translation>检查练习</translation>
    </message>
    <message>
        <source>Undo in the editor brings your own code back.</source>
        <translation>在编辑器中撤销即可找回你自己的代码。</translation>
    </message>
    <message>
        <source>Running the checks…</source>
        <translation>正在运行各项检查…</translation>
    </message>
    <message>
        <source>Solved. Your job passes all %1 checks.</source>
        <translation>练习完成！全部 %1 项检查均已通过。</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>尚未通过。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>查看出错位置</translation>
    </message>
    <message>
        <source>Hint %1:</source>
        <translation>提示 %1：</translation>
    </message>
    <message>
        <source>Solution:</source>
        <translation>参考解答：</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>参考解答</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>批改结果</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>ui::FileCommands</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Jobs and work files</source>
        <translation>作业和工作文件</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Save as a work file</source>
        <translation>另存为工作文件</translation>
    </message>
    <message>
        <source>Work files</source>
        <translation>工作文件</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Save the storyboard</source>
        <translation>保存分步图解</translation>
    </message>
    <message>
        <source>Save the counters</source>
        <translation>保存计数器</translation>
    </message>
    <message>
        <source>The picture has been copied.</source>
        <translation>图片已复制。</translation>
    </message>
</context>
<context>
    <name>ui::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ui::Follower</name>
    <message>
        <source>Hidden until you answer the question.</source>
        <translation>回答问题之后才显示。</translation>
    </message>
</context>
<context>
    <name>ui::InputTab</name>
    <message>
        <source>Input file</source>
        <translation>输入文件</translation>
    </message>
    <message>
        <source>The input&apos;s text</source>
        <translation>输入文本</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 (cache file)</source>
        <translation>%1（缓存文件）</translation>
    </message>
    <message>
        <source>The job has no input. Drop files here, or choose them under Files.</source>
        <translation>作业还没有输入。请把文件拖到这里，或在“文件”中选择。</translation>
    </message>
    <message>
        <source>Generated data: %1.</source>
        <translation>生成的数据：%1。</translation>
    </message>
    <message>
        <source>This file is only read, and only its start is shown.</source>
        <translation>该文件只读，这里只显示开头部分。</translation>
    </message>
    <message>
        <source>Use other files…</source>
        <translation>改用其他文件…</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>改用一个文件夹…</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add an empty file</source>
        <translation>添加空文件</translation>
    </message>
    <message>
        <source>Add cache files…</source>
        <translation>添加缓存文件…</translation>
    </message>
    <message>
        <source>Leave this file out</source>
        <translation>不使用这个文件</translation>
    </message>
    <message>
        <source>Undo the last change of files</source>
        <translation>撤销上一次文件更改</translation>
    </message>
    <message>
        <source>Choose files</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>This file has a line that is too long to edit here, so only its start is shown.</source>
        <translation>这个文件里有一行太长，无法在这里编辑，所以只显示开头。</translation>
    </message>
    <message>
        <source>Redo that change</source>
        <translation>重做这次更改</translation>
    </message>
    <message>
        <source>This file is compressed, so it is only read. Its start is shown unpacked.</source>
        <translation>这是压缩文件，只能查看。下面是解压后的开头部分。</translation>
    </message>
</context>
<context>
    <name>ui::JobControls</name>
    <message>
        <source>Reducers</source>
        <translation>Reducer 数</translation>
    </message>
    <message>
        <source>How many reduce tasks, and so how many partitions and output files.</source>
        <translation>reduce 任务的个数，也就是分区和输出文件的个数。</translation>
    </message>
    <message>
        <source>Split size</source>
        <translation>切片大小</translation>
    </message>
    <message>
        <source>How many bytes of input each map reads.</source>
        <translation>每个 map 读取多少字节的输入。</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>The size of each map&apos;s ring buffer. Hadoop&apos;s least is 1 MB; below that, the name is %1.</source>
        <translation>每个 map 的环形缓冲区大小。Hadoop 的下限是 1 MB；小于 1 MB 时改用配置项 %1。</translation>
    </message>
    <message>
        <source>Spill at</source>
        <translation>溢写阈值</translation>
    </message>
    <message>
        <source>How full the buffer is when a spill starts.</source>
        <translation>缓冲区用到多少时开始溢写。</translation>
    </message>
    <message>
        <source>Sort factor</source>
        <translation>归并因子</translation>
    </message>
    <message>
        <source>The most runs that one merge pass takes.</source>
        <translation>一趟归并最多处理几路。</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Reduces each map&apos;s output before it is written and copied.</source>
        <translation>在写盘和拷贝之前合并每个 map 的输出。</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分区器</translation>
    </message>
    <message>
        <source>The job&apos;s own partitioner. Without it, the key&apos;s hash decides.</source>
        <translation>作业自定义的分区器。不用它时由键的哈希值决定。</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>The job&apos;s own grouping comparator. Without it, only equal keys form a group.</source>
        <translation>作业自定义的分组比较器。不用它时只有相等的键才成一组。</translation>
    </message>
    <message>
        <source>%1 reducers</source>
        <translation>%1 个 Reducer</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>A size, such as 300, 4 KB or 8 MB:</source>
        <translation>输入大小，如 300、4 KB 或 8 MB：</translation>
    </message>
    <message>
        <source>%1 must be a size from %2 to %3.</source>
        <translation>%1必须在 %2 到 %3 之间。</translation>
    </message>
</context>
<context>
    <name>ui::JobTab</name>
    <message>
        <source>That was not pasted, since a line of code may have at most %1 characters. If it is data, put it on the Input tab.</source>
        <translation>没有粘贴：一行代码最多 %1 个字符。如果这是数据，请放到“输入”页。</translation>
    </message>
    <message>
        <source>The job&apos;s files</source>
        <translation>作业的文件</translation>
    </message>
    <message>
        <source>This run is too large to stop at a line. Try a smaller input.</source>
        <translation>这次运行太大，无法在断点处暂停。请换小一些的输入。</translation>
    </message>
</context>
<context>
    <name>ui::LanguageBar</name>
    <message>
        <source>The code&apos;s language</source>
        <translation>代码所用的语言</translation>
    </message>
    <message>
        <source>About the job&apos;s code</source>
        <translation>作业代码信息</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>%1, so this is only for reading; the stage plays the %2. %3</source>
        <translation>%1，所以这里只供阅读，演示区播放的是 %2 版本。%3</translation>
    </message>
    <message>
        <source>The job is in %1, which has no source to show. Open its source folder to see and edit the code.</source>
        <translation>作业在 %1 中，没有源代码可以显示。要查看和编辑代码，请打开它的源码文件夹。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Arguments of main…</source>
        <translation>main 的参数…</translation>
    </message>
    <message>
        <source>Export for Hadoop…</source>
        <translation>导出为 Hadoop 项目…</translation>
    </message>
    <message>
        <source>Arguments of main</source>
        <translation>main 的参数</translation>
    </message>
    <message>
        <source>The input files are in /input, and the cache files in /cache.</source>
        <translation>输入文件在 /input 中，缓存文件在 /cache 中。</translation>
    </message>
    <message>
        <source>Save to files</source>
        <translation>存回文件</translation>
    </message>
    <message>
        <source>Same as on disk</source>
        <translation>与文件一致</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Take this file out of the job</source>
        <translation>从作业中移除此文件</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>The name of its class:</source>
        <translation>类名：</translation>
    </message>
    <message>
        <source>Paste a Streaming command…</source>
        <translation>粘贴 Streaming 命令…</translation>
    </message>
    <message>
        <source>The name of the script:</source>
        <translation>脚本的名字：</translation>
    </message>
    <message>
        <source>The name must be new, and have only letters, digits and _.</source>
        <translation>名字不能与已有的重复，并且只能包含字母、数字和 _。</translation>
    </message>
    <message>
        <source>Paste a Streaming command</source>
        <translation>粘贴 Streaming 命令</translation>
    </message>
    <message>
        <source>Paste your course&apos;s command. It runs this job&apos;s scripts on the input that is open.</source>
        <translation>请粘贴你的课程给出的命令。它会用当前打开的输入运行这个作业的脚本。</translation>
    </message>
    <message>
        <source>Name a new folder for the project</source>
        <translation>为项目指定一个新文件夹</translation>
    </message>
</context>
<context>
    <name>ui::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>You have changed the job, so this text may no longer fit it.</source>
        <translation>你修改了作业，课文可能已与它不符。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>The lesson&apos;s parts</source>
        <translation>本课的各部分</translation>
    </message>
    <message>
        <source>The lesson&apos;s text</source>
        <translation>课文</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注意</translation>
    </message>
</context>
<context>
    <name>ui::LogTab</name>
    <message>
        <source>driver</source>
        <translation>驱动类</translation>
    </message>
    <message>
        <source>+ %1 more lines</source>
        <translation>另有 %1 行</translation>
    </message>
    <message>
        <source>What the job writes with console.log shows here, and beside the step that wrote it.</source>
        <translation>console.log 输出的内容显示在这里，也显示在对应步骤旁。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
</context>
<context>
    <name>ui::MainMenu</name>
    <message>
        <source>The menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>The lesson&apos;s previous page</source>
        <translation>本课的上一页</translation>
    </message>
    <message>
        <source>The lesson&apos;s next page</source>
        <translation>本课的下一页</translation>
    </message>
    <message>
        <source>Open a job or a work file…</source>
        <translation>打开作业或工作文件…</translation>
    </message>
    <message>
        <source>Use other input files…</source>
        <translation>改用其他输入文件…</translation>
    </message>
    <message>
        <source>Save as a work file…</source>
        <translation>另存为工作文件…</translation>
    </message>
    <message>
        <source>Save the output folder…</source>
        <translation>保存输出文件夹…</translation>
    </message>
    <message>
        <source>Export for Hadoop…</source>
        <translation>导出为 Hadoop 项目…</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Save the run as a storyboard…</source>
        <translation>把整次运行保存为分步图解…</translation>
    </message>
    <message>
        <source>Save the counters…</source>
        <translation>保存计数器…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>全屏演示</translation>
    </message>
    <message>
        <source>Show or fold the lesson</source>
        <translation>显示或收起课文</translation>
    </message>
    <message>
        <source>Show or fold the code</source>
        <translation>显示或收起代码</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>转到下一个面板</translation>
    </message>
    <message>
        <source>Go to the previous panel</source>
        <translation>转到上一个面板</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom to 100%</source>
        <translation>恢复到 100%</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Handouts</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>New job</source>
        <translation>新建作业</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>我的作业</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>As the system&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Ask the lessons&apos; questions</source>
        <translation>显示课程中的问题</translation>
    </message>
    <message>
        <source>Present the lesson page by page</source>
        <translation>逐页演示本课</translation>
    </message>
    <message>
        <source>Give the picture the whole screen</source>
        <translation>让图占满屏幕</translation>
    </message>
    <message>
        <source>Save the code to its files</source>
        <translation>把代码存回原文件</translation>
    </message>
    <message>
        <source>Give the code more room</source>
        <translation>加宽代码区</translation>
    </message>
    <message>
        <source>Step through the code: next line</source>
        <translation>单步：下一行</translation>
    </message>
    <message>
        <source>Step through the code: previous line</source>
        <translation>单步：上一行</translation>
    </message>
    <message>
        <source>Write jobs in</source>
        <translation>编程语言</translation>
    </message>
    <message>
        <source>Open a job&apos;s folder, or a lesson&apos;s…</source>
        <translation>打开作业或课程文件夹…</translation>
    </message>
</context>
<context>
    <name>ui::MainWindow</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Your latest changes could not be saved. Quit and lose them?</source>
        <translation>最近的修改未能保存。仍要退出并丢弃它们吗？</translation>
    </message>
    <message>
        <source>The folder has several drivers. Open the job of:</source>
        <translation>文件夹中有多个驱动类，请选择要打开的一个：</translation>
    </message>
</context>
<context>
    <name>ui::OutputTab</name>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Output files</source>
        <translation>输出文件</translation>
    </message>
    <message>
        <source>Lines of the output file</source>
        <translation>输出文件的各行</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Hidden until you answer the question.</source>
        <translation>回答问题之后才显示。</translation>
    </message>
    <message>
        <source>When the job has ended, with _SUCCESS:</source>
        <translation>作业结束时的文件（另有 _SUCCESS）：</translation>
    </message>
    <message>
        <source>A job that fails leaves no output.</source>
        <translation>失败的作业不留下任何输出。</translation>
    </message>
    <message>
        <source>Name a new folder for the output</source>
        <translation>为输出指定一个新文件夹</translation>
    </message>
    <message>
        <source>When the job has ended:</source>
        <translation>作业结束后：</translation>
    </message>
</context>
<context>
    <name>ui::Plot</name>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>ui::PlotsTab</name>
    <message>
        <source>Records per reducer</source>
        <translation>各 Reducer 的记录数</translation>
    </message>
    <message>
        <source>Bytes per reducer</source>
        <translation>各 Reducer 的字节数</translation>
    </message>
    <message>
        <source>Records at each stage</source>
        <translation>各阶段的记录数</translation>
    </message>
    <message>
        <source>Buffer fill over time</source>
        <translation>缓冲区用量随时间变化</translation>
    </message>
    <message>
        <source>Tasks over time</source>
        <translation>任务随时间变化</translation>
    </message>
    <message>
        <source>map 0 in colour</source>
        <translation>彩色为 map 0</translation>
    </message>
    <message>
        <source>spills in colour</source>
        <translation>彩色为溢写</translation>
    </message>
    <message>
        <source>dashed: still to come</source>
        <translation>虚线：尚未产生</translation>
    </message>
</context>
<context>
    <name>ui::QuestionBox</name>
    <message>
        <source>Play to find out</source>
        <translation>播放并揭晓</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>After your changes, the run no longer answers this. Reset brings the lesson&apos;s job back.</source>
        <translation>作业已被修改，本题不再适用。点击“重置”可恢复本课的作业。</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>答对了：%1</translation>
    </message>
    <message>
        <source>You said %1, but it is %2.</source>
        <translation>你答的是 %1，正确答案是 %2。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>答案是 %1。</translation>
    </message>
</context>
<context>
    <name>ui::RecordTab</name>
    <message>
        <source>Click any record or output line to follow it, from its input line to its output line.</source>
        <translation>点击任意记录或输出行，即可从输入行一路跟踪到输出行。</translation>
    </message>
    <message>
        <source>Key: %1, %2</source>
        <translation>键：%1，%2</translation>
    </message>
    <message>
        <source>Value: %1, %2</source>
        <translation>值：%1，%2</translation>
    </message>
    <message>
        <source>Its way through the job</source>
        <translation>这条记录的完整路径</translation>
    </message>
    <message>
        <source>Stop following</source>
        <translation>停止跟踪</translation>
    </message>
    <message>
        <source>Only a sample of the records is here.</source>
        <translation>这里只有抽样的记录。</translation>
    </message>
    <message>
        <source>Run again and keep this key</source>
        <translation>重新运行并保留这个键</translation>
    </message>
    <message>
        <source>The record that is followed</source>
        <translation>正在跟踪的记录</translation>
    </message>
    <message>
        <source>At least %1 lines of input went into it.</source>
        <translation>它至少来自 %1 行输入。</translation>
    </message>
    <message>
        <source>%1 lines of input went into it.</source>
        <translation>它来自 %1 行输入。</translation>
    </message>
    <message>
        <source>Search lines, keys, values and output</source>
        <translation>搜索输入行、键、值和输出</translation>
    </message>
    <message>
        <source>Nothing in the run contains that.</source>
        <translation>这次运行中没有找到。</translation>
    </message>
    <message>
        <source>Step through the code for this line</source>
        <translation>单步查看处理这一行的代码</translation>
    </message>
    <message>
        <source>Step through the call that wrote it</source>
        <translation>单步查看写出它的那次调用</translation>
    </message>
    <message>
        <source>The mapper wrote nothing for this line. Show where it left</source>
        <translation>Mapper 对这一行没有输出。看看它在哪里返回</translation>
    </message>
</context>
<context>
    <name>ui::RunStatus</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>Running: about %1 s left</source>
        <translation>运行中：约剩 %1 秒</translation>
    </message>
    <message>
        <source>Show the moment</source>
        <translation>跳到这一步</translation>
    </message>
    <message>
        <source>On line %1 of %2: </source>
        <translation>%2 的第 %1 行：</translation>
    </message>
    <message>
        <source>On the key </source>
        <translation>正在处理的键：</translation>
    </message>
    <message>
        <source>This is the run of the check that failed. </source>
        <translation>当前显示的是未通过的那项检查。</translation>
    </message>
    <message>
        <source>Back to your input</source>
        <translation>返回你的输入</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>运行完成</translation>
    </message>
    <message>
        <source>I trust it: run this job</source>
        <translation>信任并运行此作业</translation>
    </message>
    <message>
        <source>How the run went</source>
        <translation>运行情况</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>It has no input yet.</source>
        <translation>它还没有输入。</translation>
    </message>
    <message>
        <source>Its input is %1.</source>
        <translation>它的输入是 %1。</translation>
    </message>
    <message>
        <source>Use other input files…</source>
        <translation>改用其他输入文件…</translation>
    </message>
    <message>
        <source>This code came from outside, and has not been run.</source>
        <translation>这段代码来自外部，还没有运行。</translation>
    </message>
    <message>
        <source>This system cannot confine %1, so the job can read, change and send your files, like any program that you start. Run it only if you trust it.</source>
        <translation>本系统无法隔离 %1：作业和你启动的任何程序一样，能读取、修改和发送你的文件。只有信任它时才运行。</translation>
    </message>
    <message>
        <source>An input file is changing. The job will run again once it has settled.</source>
        <translation>有输入文件正在变化。等它写完，作业会重新运行。</translation>
    </message>
    <message>
        <source>Line %1 of the code</source>
        <translation>代码第 %1 行</translation>
    </message>
    <message>
        <source>Allow ten minutes, as Hadoop does</source>
        <translation>把时限放宽到十分钟（同 Hadoop）</translation>
    </message>
    <message>
        <source>Add the missing imports</source>
        <translation>补上缺少的 import</translation>
    </message>
    <message>
        <source>Run it as %1</source>
        <translation>按 %1 运行</translation>
    </message>
    <message>
        <source>On the input line </source>
        <translation>输入行为 </translation>
    </message>
</context>
<context>
    <name>ui::SaveWarning</name>
    <message>
        <source>Your work is not saved.</source>
        <translation>你的修改尚未保存。</translation>
    </message>
    <message>
        <source>Your progress is not saved.</source>
        <translation>你的学习进度尚未保存。</translation>
    </message>
    <message>
        <source>Save this job somewhere else…</source>
        <translation>将作业另存到其他位置…</translation>
    </message>
    <message>
        <source>It is kept while this window is open, and will be saved as soon as that is possible.</source>
        <translation>只要窗口不关，内容就不会丢；一旦能够保存，就会自动保存。</translation>
    </message>
</context>
<context>
    <name>ui::Session</name>
    <message>
        <source>You stopped the job</source>
        <translation>作业已手动停止</translation>
    </message>
</context>
<context>
    <name>ui::SilentLines</name>
    <message>
        <source>Lines that wrote nothing</source>
        <translation>没有输出的行</translation>
    </message>
    <message>
        <source>The mapper wrote nothing for %1 of %2 lines.</source>
        <translation>%2 行中有 %1 行，Mapper 没有任何输出。</translation>
    </message>
    <message>
        <source>Those in the sample have a ? to click.</source>
        <translation>样本中的这些行旁有 ?，可以单击。</translation>
    </message>
    <message>
        <source>Click a ? to see why.</source>
        <translation>单击 ? 查看原因。</translation>
    </message>
    <message>
        <source>Why line %1?</source>
        <translation>第 %1 行为什么？</translation>
    </message>
    <message>
        <source>The mapper wrote nothing for at least %1 of %2 lines.</source>
        <translation>%2 行中至少有 %1 行，Mapper 什么也没写出。</translation>
    </message>
</context>
<context>
    <name>ui::StageView</name>
    <message>
        <source>Follow the action</source>
        <translation>自动跟随</translation>
    </message>
    <message>
        <source>The close-up follows the action, or stays on one phase.</source>
        <translation>特写可以自动跟随当前步骤，也可以固定在某个阶段。</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>已固定：%1</translation>
    </message>
    <message>
        <source>%1 → %2
Click to follow this record.</source>
        <translation>%1 → %2
点击可跟踪这条记录。</translation>
    </message>
    <message>
        <source>Click to watch this task.</source>
        <translation>点击可观察这个任务。</translation>
    </message>
    <message>
        <source>Click to keep the close-up on this phase.</source>
        <translation>点击可把特写固定在这个阶段。</translation>
    </message>
    <message>
        <source>Click to go to this step.</source>
        <translation>点击可跳到这一步。</translation>
    </message>
    <message>
        <source>The stage. N picks a record, a task or a phase, and Enter follows it.</source>
        <translation>演示区。按 N 选取记录、任务或阶段，按回车键跟踪。</translation>
    </message>
    <message>
        <source>The stage</source>
        <translation>演示区</translation>
    </message>
    <message>
        <source>Click to see it inside its task.</source>
        <translation>点击可进入任务内部查看。</translation>
    </message>
</context>
<context>
    <name>ui::StepTab</name>
    <message>
        <source>The calls at this moment</source>
        <translation>此刻的各次调用</translation>
    </message>
    <message>
        <source>The steps of the call</source>
        <translation>这次调用的各步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一行</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>The line before (Shift+F8)</source>
        <translation>上一行（Shift+F8）</translation>
    </message>
    <message>
        <source>Run this line (F8)</source>
        <translation>执行这一行（F8）</translation>
    </message>
    <message>
        <source>Step %1 of the first %2.</source>
        <translation>前 %2 步中的第 %1 步。</translation>
    </message>
    <message>
        <source>Step %1 of %2.</source>
        <translation>第 %1 步，共 %2 步。</translation>
    </message>
    <message>
        <source>The mapper left at line %1, and wrote nothing.</source>
        <translation>Mapper 在第 %1 行返回，没有输出。</translation>
    </message>
    <message>
        <source>Line %1 is about to run.</source>
        <translation>即将执行第 %1 行。</translation>
    </message>
    <message>
        <source>a function with no name</source>
        <translation>匿名函数</translation>
    </message>
    <message>
        <source>The calls that Hadoop makes into your code around this moment, in their order</source>
        <translation>这一时刻前后 Hadoop 对你的代码的各次调用，按先后排列</translation>
    </message>
    <message>
        <source>Inside %1, line %2 is about to run.</source>
        <translation>在 %1 中，即将执行第 %2 行。</translation>
    </message>
</context>
<context>
    <name>ui::Stepper</name>
    <message>
        <source>Pause, to go through the code of that moment line by line.</source>
        <translation>暂停后，即可逐行查看当时执行的代码。</translation>
    </message>
    <message>
        <source>None of the job&apos;s code runs at this moment. Step on, or pick a record on the stage.</source>
        <translation>此刻没有作业的代码在执行。请继续前进，或在画面上选一条记录。</translation>
    </message>
    <message>
        <source>The job is a jar, which has no lines to go through.</source>
        <translation>作业是 jar 包，没有源代码可供单步查看。</translation>
    </message>
    <message>
        <source>Running the job again, to record this call…</source>
        <translation>正在重新运行作业，记录这次调用…</translation>
    </message>
    <message>
        <source>The job did something else when it ran again, so this call cannot be shown.</source>
        <translation>作业重新运行时的行为与上次不同，无法显示这次调用。</translation>
    </message>
    <message>
        <source>Hadoop does this step without calling any of the job&apos;s code.</source>
        <translation>这一步由 Hadoop 完成，不调用作业的代码。</translation>
    </message>
</context>
<context>
    <name>ui::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Answer the question to go on</source>
        <translation>回答问题后继续</translation>
    </message>
</context>
<context>
    <name>ui::TopBar</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Compare the combiner off and on</source>
        <translation>对比 Combiner 关闭与开启</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Pin this run, and compare what follows with it</source>
        <translation>固定这次运行，与之后的运行对比</translation>
    </message>
    <message>
        <source>Compare 1, 2, 3 and 6 reducers</source>
        <translation>对比 1、2、3、6 个 Reducer</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Compression off and on</source>
        <translation>不压缩与压缩</translation>
    </message>
    <message>
        <source>More comparisons</source>
        <translation>更多对比</translation>
    </message>
    <message>
        <source>All controls</source>
        <translation>全部控件</translation>
    </message>
    <message>
        <source>Shows the controls that later lessons introduce too.</source>
        <translation>同时显示后面的课程才会介绍的控件。</translation>
    </message>
</context>
<context>
    <name>ui::TransportBar</name>
    <message>
        <source>by event</source>
        <translation>按事件</translation>
    </message>
    <message>
        <source>by record</source>
        <translation>按记录</translation>
    </message>
    <message>
        <source>by phase</source>
        <translation>按阶段</translation>
    </message>
    <message>
        <source>Next spill</source>
        <translation>下一次溢写</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格）</translation>
    </message>
    <message>
        <source>To the start (Home)</source>
        <translation>回到开头（Home）</translation>
    </message>
    <message>
        <source>Step back (←)</source>
        <translation>后退一步（←）</translation>
    </message>
    <message>
        <source>Step forward (→)</source>
        <translation>前进一步（→）</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <translation>跳到结尾（End）</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>速度（+ 和 −）</translation>
    </message>
    <message>
        <source>Jump to the next spill (S)</source>
        <translation>跳到下一次溢写（S）</translation>
    </message>
    <message>
        <source>Sort comparison by comparison</source>
        <translation>演示排序的每一次比较</translation>
    </message>
    <message>
        <source>For spills of up to %1 records</source>
        <translation>适用于不超过 %1 条记录的溢写</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>%1单步</translation>
    </message>
    <message>
        <source>Show or fold the code (F10)</source>
        <translation>显示或收起代码（F10）</translation>
    </message>
    <message>
        <source>Present, or leave the presentation (F5)</source>
        <translation>进入或退出全屏演示（F5）</translation>
    </message>
    <message>
        <source>How far one step goes (R)</source>
        <translation>单步的粒度（R）</translation>
    </message>
</context>
<context>
    <name>ui::VariableList</name>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Within this call, rows with the same number are one and the same object.</source>
        <translation>在这次调用中，编号相同的是同一个对象。</translation>
    </message>
</context>
<context>
    <name>ui::ViewBar</name>
    <message>
        <source>In 20 seconds</source>
        <translation>20 秒看完</translation>
    </message>
    <message>
        <source>What the stage shows</source>
        <translation>演示区的视图</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>全景图</translation>
    </message>
    <message>
        <source>Inside a task</source>
        <translation>任务内部</translation>
    </message>
    <message>
        <source>What the stage shows (W)</source>
        <translation>演示区的视图（W）</translation>
    </message>
    <message>
        <source>Tell the story in 20 seconds (T)</source>
        <translation>20 秒看完全过程（T）</translation>
    </message>
</context>
<context>
    <name>ui::WindowState</name>
    <message>
        <source>%1 has neither a lesson.json nor a job&apos;s source files.</source>
        <translation>%1 里既没有 lesson.json，也没有作业的源文件。</translation>
    </message>
</context>
<context>
    <name>ui::Workspace</name>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Back to the original code and input</source>
        <translation>恢复原始的代码和输入</translation>
    </message>
    <message>
        <source>Undo reset</source>
        <translation>撤销重置</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Running the job…</source>
        <translation>正在运行作业…</translation>
    </message>
    <message>
        <source>The job could not start. The reason is under the code.</source>
        <translation>作业未能启动，原因见代码下方。</translation>
    </message>
    <message>
        <source>The run of the check that failed</source>
        <translation>未通过的那项检查</translation>
    </message>
    <message>
        <source>Out of date: this is the last run that worked</source>
        <translation>未更新：显示的是上一次成功运行的结果</translation>
    </message>
    <message>
        <source>The job and its files</source>
        <translation>作业及其文件</translation>
    </message>
    <message>
        <source>This job runs once you agree to it, under the code.</source>
        <translation>请先在代码下方确认，作业才会运行。</translation>
    </message>
    <message>
        <source>Out of date: this is an earlier run, which failed</source>
        <translation>已过时：这是之前一次失败的运行</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>加宽</translation>
    </message>
    <message>
        <source>Give the code more room, or take it back (F4)</source>
        <translation>加宽或收窄代码区（F4）</translation>
    </message>
    <message>
        <source>Narrow</source>
        <translation>收窄</translation>
    </message>
</context>
</TS>
