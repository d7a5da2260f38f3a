// Reads and writes a sweep's folder.
#include "cli/balance/ledger.h"

#include <fmt/format.h>

#include "cli/balance/records.h"
#include "veld/authoring.h"

namespace veld::cli::sweep {
namespace {

bool is_there(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::exists(native_path(path), ignored);
}

std::vector<std::string> names_in(const std::string& folder) {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(native_path(folder), ignored)) {
        const std::u8string name = entry.path().filename().u8string();
        names.emplace_back(name.begin(), name.end());
    }
    return names;
}

Status put_whole(const std::string& path, const std::string& text) {
    if (const Result<std::string> old = read_file(path); old && *old == text) return {};
    // The ledger's own files are its to replace, though it has read them.
    const Inputs none;
    AtomicFiles outputs(none);
    outputs.open(native_path(path)) << text;
    return outputs.commit();
}

}  // namespace

Result<std::optional<Sweep>> sweep_in(const std::string& folder) {
    const std::string path = folder + "/sweep.txt";
    if (!is_there(path)) return std::optional<Sweep>();
    const Result<std::string> text = read_file(path);
    if (!text) return text.error();
    std::optional<Sweep> sweep = read_sweep_record(*text);
    if (sweep) return sweep;
    return Error{ErrorCode::damaged,
                 "expected a sweep as `veld balance` wrote it, but this is damaged or something else",
                 {path}};
}

Ledger::Ledger(std::string folder, const Sweep& sweep)
    : folder_(std::move(folder)),
      sweep_(&sweep),
      prefix_(fmt::format("{:016x}-", digest_of(sweep_record(sweep)))) {}

Result<Ledger> Ledger::open(const std::string& folder, const Sweep& sweep) {
    const auto foreign = [&](std::string_view why) {
        return Error{
            ErrorCode::mismatch,
            fmt::format("this holds the results of a different sweep ({}); use another folder, or remove it",
                        why),
            {folder}};
    };
    const Result<std::optional<Sweep>> found = sweep_in(folder);
    if (!found) return found.error();
    if (const std::optional<Sweep>& other = *found; other && sweep_record(*other) != sweep_record(sweep))
        return foreign(difference(*other, sweep));
    Ledger ledger(folder, sweep);
    for (const std::string& name : names_in(folder + "/runs")) {
        if (name.ends_with(".run") && !name.starts_with(ledger.prefix_)) return foreign("runs/" + name);
    }
    return ledger;
}

std::string Ledger::file_name(std::size_t run) const {
    return fmt::format("{}{:06}.run", prefix_, run + 1);
}

std::optional<Outcome> Ledger::read(std::size_t run, std::vector<Warning>& warnings) const {
    const std::string path = folder_ + "/runs/" + file_name(run);
    if (!is_there(path)) return std::nullopt;
    const Result<std::string> text = read_file(path);
    std::optional<Outcome> outcome = text ? read_run_record(*text, file_name(run), *sweep_) : std::nullopt;
    if (!outcome) warnings.push_back({"this is damaged, so its run counts as not done", {path}});
    return outcome;
}

Status Ledger::claim() const {
    return put_whole(folder_ + "/sweep.txt", sweep_record(*sweep_));
}

Status Ledger::write(std::size_t run, const Outcome& outcome) const {
    return put_whole(folder_ + "/runs/" + file_name(run), run_record(outcome, file_name(run)));
}

void Ledger::tidy() const {
    std::error_code ignored;
    for (const std::string& name : names_in(folder_ + "/runs")) {
        if (name.starts_with(prefix_) && name.find(".run.part") != std::string::npos)
            std::filesystem::remove(native_path(folder_ + "/runs/" + name), ignored);
    }
}

}  // namespace veld::cli::sweep
