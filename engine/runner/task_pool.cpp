#include "engine/runner/task_pool.h"

#include "engine/system/process.h"

#include <QThread>

#include <mutex>

namespace engine {

int TaskPool::mostThreads()
{
    return std::clamp(QThread::idealThreadCount(), 1, 4);
}

void TaskPool::run(int count, const std::function<void(int)>& task)
{
    std::atomic<int> next = 0;
    std::mutex mutex;
    Failure firstFailure;
    const auto work = [&] {
        std::shared_ptr<void> attached;
        for (int index = next++; index < count && !isMoot(index); index = next++) {
            const Result<void> result = catchFailure([&] {
                attached = m_code.attachThread();
                task(index);
            });
            const std::scoped_lock lock(mutex);
            if (!result && !isMoot(index)) {
                m_firstFailed = index;
                firstFailure = result.error();
            }
        }
    };

    std::vector<std::unique_ptr<QThread>> helpers;
    for (int more = std::min(m_threads, count) - 1; more > 0; --more)
        helpers.push_back(startThread(work));
    work();
    for (const auto& helper : helpers)
        helper->wait();
    if (isMoot(count))
        throw FailureError(firstFailure);
}

} // namespace engine
