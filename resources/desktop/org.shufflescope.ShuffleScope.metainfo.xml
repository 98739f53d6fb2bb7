<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.shufflescope.ShuffleScope</id>
  <name>ShuffleScope</name>
  <summary>Play a Hadoop MapReduce job step by step</summary>
  <summary xml:lang="zh-CN">单步播放 Hadoop MapReduce 作业</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>ShuffleScope runs your own job, in JavaScript, Java or Python, on a real engine and plays it step by step: splits, the map buffer, sorts, spills, combiners, partitions, grouping and output. A course in English and Chinese asks questions and marks exercises.</p>
    <p xml:lang="zh-CN">ShuffleScope 在真实的引擎上运行你用 JavaScript、Java 或 Python 编写的作业，并单步播放：切片、环形缓冲区、排序、溢写、合并、分区、分组和输出。附带的中英文课程会提问并批改练习。</p>
  </description>
  <launchable type="desktop-id">org.shufflescope.ShuffleScope.desktop</launchable>
  <provides>
    <binary>shufflescope</binary>
    <mediatype>application/x-shufflescope-work</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
  </releases>
</component>
