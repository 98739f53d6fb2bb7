#!/bin/sh
# Runs the job on Hadoop. Start it in this folder.
set -e
hadoop fs -mkdir -p job
hadoop fs -put -f input job

%1
hadoop fs -text 'job/output/*'
