<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-shufflescope-work">
    <comment>ShuffleScope work file</comment>
    <comment xml:lang="zh_CN">ShuffleScope 工作文件</comment>
    <sub-class-of type="application/json"/>
    <icon name="shufflescope"/>
    <glob pattern="*.shuffle"/>
  </mime-type>
</mime-info>
