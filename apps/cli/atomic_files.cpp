// Writing beside the destination, and renaming over it.
#include "cli/atomic_files.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <random>

#include "cli/commands.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace veld::cli {

namespace fs = std::filesystem;

namespace {

std::atomic<bool> stop_asked = false;
std::atomic<bool> has_committed = false;
static_assert(std::atomic<bool>::is_always_lock_free);

/// A signal that the parent set to be ignored, as `nohup` does, stays so.
void on_stop(void (*handler)(int)) {
#ifdef _WIN32
    const auto signals = {SIGINT, SIGTERM};
#else
    const auto signals = {SIGINT, SIGTERM, SIGHUP};
#endif
    for (const int signal : signals) {
        if (std::signal(signal, handler) == SIG_IGN) static_cast<void>(std::signal(signal, SIG_IGN));
    }
}

}  // namespace

AtomicFiles::AtomicFiles(const Inputs& inputs)
    : inputs_(&inputs), suffix_(".part" + std::to_string(std::random_device()())) {
    catch_stops();
}

bool AtomicFiles::Outlet::note(bool succeeded) {
    if (!succeeded && failure_ == 0) failure_ = errno != 0 ? errno : EIO;
    return succeeded;
}

AtomicFiles::Outlet::int_type AtomicFiles::Outlet::overflow(int_type letter) {
    const int_type result = std::filebuf::overflow(letter);
    note(result != traits_type::eof());
    return result;
}

std::streamsize AtomicFiles::Outlet::xsputn(const char* text, std::streamsize size) {
    const std::streamsize written = std::filebuf::xsputn(text, size);
    note(written == size);
    return written;
}

int AtomicFiles::abandon() {
    // A signal's handler may call this, so it does without stdio.
    const std::string_view message =
        has_committed ? "interrupted: nothing more was written, and every file is whole\n"
                      : "interrupted: nothing was written, and any earlier results are as they were\n";
    constexpr int error_stream = 2;
    [[maybe_unused]] const auto written = write(error_stream, message.data(), message.size());
    return exit_interrupted;
}

void AtomicFiles::announce_stops() {
    on_stop([](int /*signal*/) { std::_Exit(abandon()); });
    if (stop_asked) std::_Exit(abandon());
}

void AtomicFiles::catch_stops() {
    on_stop([](int /*signal*/) { stop_asked = true; });
#ifndef _WIN32
    // A write past the limit on file size, or to a closed pipe, then fails like any other.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
#endif
}

bool AtomicFiles::interrupted() {
    return stop_asked;
}

AtomicFiles::~AtomicFiles() {
    std::error_code ignored;
    for (Draft& draft : outputs_) {
        draft.outlet.close();
        fs::remove(draft.temporary, ignored);
    }
    for (const fs::path& folder : new_folders_) fs::remove(folder, ignored);
}

void AtomicFiles::fail(const fs::path& path, const std::string& why) {
    if (status_) status_ = Error{ErrorCode::file, "cannot write it: " + why, {utf8_of(path)}};
}

void AtomicFiles::fail_as_written_twice(const fs::path& path) {
    fail(path, "two of the command's outputs would both be this file; give each a name of its own");
}

fs::path AtomicFiles::temporary_of(const fs::path& path) const {
    return resolved_path(path) += suffix_;
}

bool AtomicFiles::has_draft_of(const fs::path& path) const {
    // The file system is asked, since only it knows whether letter case tells two names apart.
    std::error_code ignored;
    return fs::exists(temporary_of(path), ignored);
}

void AtomicFiles::plan(const fs::path& path) {
    if (status_) status_ = inputs_->check_output(path);
    fs::path real = resolved_path(path);
    if (has_draft_of(path) || std::ranges::count(planned_, real) > 0) fail_as_written_twice(path);
    planned_.push_back(std::move(real));
}

void AtomicFiles::make_folder(const fs::path& folder) {
    std::error_code error;
    for (fs::path missing = folder;
         missing.has_relative_path() && !fs::exists(fs::symlink_status(missing, error));
         missing = missing.parent_path()) {
        new_folders_.push_back(missing);
    }
    if (folder.empty()) return;
    fs::create_directories(folder, error);
    if (error) fail(folder, error.message());
}

std::ostream& AtomicFiles::open(const fs::path& path, const std::string& may_replace) {
    if (status_) status_ = inputs_->check_output(path, may_replace);
    if (status_) make_folder(path.parent_path());
    if (has_draft_of(path)) fail_as_written_twice(path);
    std::error_code ignored;
    // Through a link to the file that it leads to, so that the link stays one.
    const fs::path real =
        fs::is_symlink(path, ignored) && fs::exists(path, ignored) ? fs::canonical(path, ignored) : path;
    const fs::file_status existing = fs::status(real, ignored);
    if (fs::exists(existing) && !fs::is_regular_file(existing))
        fail(path, "something other than a file is there");

    const fs::path temporary = temporary_of(real);
    Draft& draft = outputs_.emplace_back();
    draft.path = real;
    draft.temporary = temporary;
    if (!status_) return draft.stream;
    draft.outlet.note(draft.outlet.open(temporary, std::ios::out | std::ios::binary) != nullptr);
    if (fs::is_regular_file(existing)) fs::permissions(temporary, existing.permissions(), ignored);
    return draft.stream;
}

Status AtomicFiles::status() {
    for (const Draft& draft : outputs_) {
        if (draft.outlet.failure() != 0)
            fail(draft.path, std::generic_category().message(draft.outlet.failure()));
    }
    return status_;
}

Status AtomicFiles::commit() {
    for (Draft& draft : outputs_) {
        if (status()) draft.outlet.note(draft.outlet.close() != nullptr);
    }
    if (!status()) return status_;
    std::erase_if(retired_,
                  [&](const fs::path& path) { return has_draft_of(path) || !inputs_->check_output(path); });
    std::vector<FileReplacement> files;
    files.reserve(outputs_.size());
    for (const Draft& draft : outputs_) files.push_back({utf8_of(draft.temporary), utf8_of(draft.path)});
    status_ = replace_files(files);
    for (const fs::path& folder : new_folders_) {
        if (status_) status_ = flush_folder(utf8_of(folder.parent_path()));
    }
    if (!status_) return status_;
    for (const fs::path& path : retired_) {
        if (std::error_code ignored; fs::is_regular_file(path, ignored)) fs::remove(path, ignored);
    }
    new_folders_.clear();
    has_committed = true;
    return status_;
}

}  // namespace veld::cli
