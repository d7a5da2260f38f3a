// Flushing files to disk around a rename, and the log of the files that were read.
#include "veld/safe_writing.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <set>
#include <system_error>
#include <utility>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace veld {
namespace {

thread_local FileReadLog* innermost_read_log = nullptr;

std::filesystem::path system_path(const std::string& utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

#ifdef _WIN32

std::error_code flush_file(const std::string& path) {
    const int descriptor = _wopen(system_path(path).c_str(), _O_WRONLY | _O_BINARY | _O_NOINHERIT);
    if (descriptor < 0) return last_system_error();
    const std::error_code error = _commit(descriptor) == 0 ? std::error_code() : last_system_error();
    _close(descriptor);
    return error;
}

#else

/// Closes the descriptor too.
std::error_code flush_descriptor(int descriptor) {
    int result = -1;
#ifdef F_FULLFSYNC
    // On Apple's systems fsync leaves the bytes in the drive's cache.
    result = fcntl(descriptor, F_FULLFSYNC);
#endif
    while (result != 0) {
        result = fsync(descriptor);
        if (errno != EINTR) break;
    }
    // Some network and shared file systems cannot flush, and writing to them must still work.
    const bool unsupported = errno == EINVAL || errno == ENOTSUP || errno == ENOSYS;
    const std::error_code error = result == 0 || unsupported ? std::error_code() : last_system_error();
    close(descriptor);
    return error;
}

std::error_code flush_file(const std::string& path) {
    int descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    // It may have been given the permissions of a read-only file.
    if (descriptor < 0) descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    return descriptor < 0 ? last_system_error() : flush_descriptor(descriptor);
}

#endif

}  // namespace

Status flush_folder([[maybe_unused]] const std::string& path) {
#ifndef _WIN32
    const int descriptor = open(path.empty() ? "." : path.c_str(), O_RDONLY | O_CLOEXEC);
    // A folder may allow writing and not reading. Its files are whole all the same.
    if (descriptor < 0) return {};
    if (const std::error_code error = flush_descriptor(descriptor))
        return Error{
            ErrorCode::file, "cannot flush it to disk: " + error.message(), {path.empty() ? "." : path}};
#endif
    return {};
}

Status replace_files(std::span<const FileReplacement> files) {
    const auto failure = [](const FileReplacement& file, std::error_code error) {
        return Error{ErrorCode::file, "cannot write it: " + error.message(), {file.destination}};
    };
    for (const FileReplacement& file : files) {
        if (const std::error_code error = flush_file(file.temporary)) return failure(file, error);
    }
    std::set<std::u8string> folders;
    for (const FileReplacement& file : files) {
        std::error_code error;
        std::filesystem::rename(system_path(file.temporary), system_path(file.destination), error);
        if (error) return failure(file, error);
        folders.insert(system_path(file.destination).parent_path().u8string());
#ifdef _WIN32
        // The C runtime cannot open a folder. Flushing the file again writes out the journal, with the
        // rename.
        static_cast<void>(flush_file(file.destination));
#endif
    }
    for (const std::u8string& folder : folders) {
        if (Status flushed = flush_folder({folder.begin(), folder.end()}); !flushed) return flushed;
    }
    return {};
}

bool is_same_file(const std::string& one, const std::string& other) {
    std::error_code missing;
    return std::filesystem::equivalent(system_path(one), system_path(other), missing);
}

FileReadLog::FileReadLog() : outer_(std::exchange(innermost_read_log, this)) {}

FileReadLog::~FileReadLog() {
    innermost_read_log = outer_;
}

void FileReadLog::note(const std::string& path) {
    for (FileReadLog* log = innermost_read_log; log != nullptr; log = log->outer_) {
        const auto place = std::ranges::lower_bound(log->paths_, path);
        if (place == log->paths_.end() || *place != path) log->paths_.insert(place, path);
    }
}

}  // namespace veld
