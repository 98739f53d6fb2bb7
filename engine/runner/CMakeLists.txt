# Plans and runs a job, in a worker process, and looks for its mistakes.
find_package(cereal REQUIRED)
shufflescope_layer(runner
    code_checks.cpp explanation.cpp input_survey.cpp job_execution.cpp job_plan.cpp report.cpp runner.cpp
    setting_checks.cpp task_pool.cpp trace_checks.cpp
    worker/confinement_proof.cpp worker/protocol.cpp worker/run.cpp worker/worker.cpp
    worker/worker_client.cpp
    diagnosis/combiner_check.cpp diagnosis/examination.cpp diagnosis/input_checks.cpp
    diagnosis/mapper_reading.cpp diagnosis/result_difference.cpp diagnosis/run_output.cpp
    diagnosis/reducer_checks.cpp diagnosis/sharing_check.cpp)
target_link_libraries(runner PUBLIC languages cluster PRIVATE cereal::cereal)
set_target_properties(runner PROPERTIES AUTOMOC ON)
