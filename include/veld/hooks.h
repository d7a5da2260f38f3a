// Where a host lends Veld its memory, its threads and its log. Each hook is optional.
#pragma once

#include <cstddef>
#include <cstdint>

namespace veld {

/// Set both functions or neither. One world never calls them from two threads at once, but may call them
/// from inside a task.
struct Allocator {
    /// Returns null when there is no memory.
    void* (*allocate)(void* user, std::size_t bytes, std::size_t alignment) = nullptr;
    void (*release)(void* user, void* block, std::size_t bytes, std::size_t alignment) = nullptr;
    void* user = nullptr;
};

/// A parallel for-loop. Results are the same with any number of threads, or with no hook at all.
struct TaskRunner {
    using Task = void (*)(void* context, std::uint32_t index);

    /// Must call `task(context, i)` once for each `i` below `count`, in any order and on any threads, and
    /// return when all the calls have returned.
    void (*run)(void* user, std::uint32_t count, Task task, void* context) = nullptr;
    void* user = nullptr;
};

enum class LogLevel : std::uint8_t { note, warning, error };

/// Hears of what does not stop a call: a group that could not be placed, time dropped after a hitch, memory
/// that ran out in a tick. It is called on the thread that called Veld.
struct Logger {
    /// `message` is UTF-8, and lasts only for the call.
    void (*write)(void* user, LogLevel level, const char* message) = nullptr;
    void* user = nullptr;
};

}  // namespace veld
