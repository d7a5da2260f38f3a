// `veld balance`: runs a sweep or a shard of it, or merges shards.
#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/balance/findings.h"
#include "cli/balance/ledger.h"
#include "cli/balance/trial.h"
#include "cli/progress.h"

namespace veld::cli::sweep {
namespace {

/// Threads that each take the next run until none is left, one fails or the program is told to stop.
class RunWorkers {
public:
    RunWorkers(const Plan& plan, const Ledger& ledger, std::span<const std::size_t> runs,
               std::span<Outcome> outcomes)
        : plan_(&plan), ledger_(&ledger), runs_(runs), outcomes_(outcomes) {}

    Status work(std::uint32_t threads) {
        threads = static_cast<std::uint32_t>(std::min<std::size_t>(threads, runs_.size()));
        std::vector<std::thread> others;
        others.reserve(threads);
        try {
            while (others.size() + 1 < threads) others.emplace_back([this] { serve(); });
        } catch (const std::system_error& error) {
            warn({{fmt::format("only {} threads could be started: {}", others.size() + 1, error.what())}});
        }
        serve();
        for (std::thread& thread : others) thread.join();
        return status_;
    }

    [[nodiscard]] std::size_t done() const { return done_; }

private:
    [[nodiscard]] bool stopped() const { return failed_ || AtomicFiles::interrupted(); }

    void serve() {
        for (std::size_t next = next_++; next < runs_.size() && !stopped(); next = next_++) {
            try {
                perform(runs_[next]);
            } catch (const std::bad_alloc&) {
                fail({ErrorCode::out_of_memory, "there is not enough memory; try fewer --threads"});
            }
        }
    }

    void perform(std::size_t run) {
        Result<std::optional<Outcome>> result = run_trial(*plan_, run, [this] { return stopped(); });
        if (!result) {
            const Sweep& sweep = plan_->sweep;
            Error error = result.error();
            error.message += fmt::format(" (with seed {} and {})", sweep.first_seed + run % sweep.seeds,
                                         sweep.label(run / sweep.seeds));
            return fail(error);
        }
        std::optional<Outcome>& outcome = *result;
        if (!outcome) return;
        outcomes_[run] = *std::move(outcome);
        const std::scoped_lock lock(mutex_);
        if (const Status written = ledger_->write(run, outcomes_[run]); !written)
            return fail(written.error());
        progress_.show(static_cast<double>(++done_) / static_cast<double>(runs_.size()));
    }

    void fail(const Error& error) {
        if (!failed_.exchange(true)) status_ = error;
    }

    const Plan* plan_;
    const Ledger* ledger_;
    std::span<const std::size_t> runs_;
    std::span<Outcome> outcomes_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<bool> failed_ = false;
    Status status_;     ///< Set by the first thread that fails.
    std::mutex mutex_;  ///< Over the folder and what follows.
    std::size_t done_ = 0;
    ProgressBar progress_;
};

/// Before any run is made, since the results are written only after the last.
Status check_sweep_outputs(const Inputs& inputs, const std::string& out) {
    for (const char* name : {"sweep.txt", "runs.csv", "points.csv", "bands.csv", "balance.html"}) {
        if (Status free = inputs.check_output(native_path(out) / name); !free) return free;
    }
    return {};
}

void print_survival(const Findings& findings) {
    constexpr std::size_t most_printed = 5;
    const Sweep& sweep = findings.sweep();
    if (sweep.axes.empty()) {
        print_line(fmt::format("  all alive  at the end of {} of {} runs", findings.runs_with_all_alive(0),
                               sweep.runs()));
        return;
    }
    const std::vector<std::size_t> points = findings.points_with_all_alive();
    print_line(
        fmt::format("  all alive  in every run at {} of {} points", points.size(), sweep.points.size()));
    for (const std::size_t point : std::span(points).first(std::min(points.size(), most_printed)))
        print_line(fmt::format("             {}", sweep.label(point)));
    if (points.size() > most_printed)
        print_line(fmt::format("             and {} more", points.size() - most_printed));
}

int publish(const Sweep& sweep, std::span<const Outcome> outcomes, const Ledger& ledger,
            const std::string& out, const Inputs& inputs) {
    const Findings findings(sweep, outcomes);
    const std::filesystem::path folder = native_path(out);
    AtomicFiles outputs(inputs);
    write_runs_csv(outputs.open(folder / "runs.csv"), findings);
    write_points_csv(outputs.open(folder / "points.csv"), findings);
    write_bands_csv(outputs.open(folder / "bands.csv"), findings);
    write_page(outputs.open(folder / "balance.html"), findings);
    if (const Status written = outputs.commit(); !written) return refuse(written.error());
    ledger.tidy();

    for (std::size_t axis = 0; axis < sweep.axes.size(); ++axis) {
        if (!findings.is_idle(axis)) continue;
        warn({{"its values changed no figure: the runs may be too short, or the map may not use it",
               {{}, 0, sweep.axes[axis].key}}});
    }
    for (const std::uint16_t species : findings.species()) {
        const SurvivalStats sum = findings.overall(species);
        const std::optional<double> success = sum.success();
        print_line(fmt::format(
            "  {:<10} died out in {}, mean population {:.1f} ({:.1f} to {:.1f}){}", sweep.species[species].id,
            sum.extinctions_text(), sum.mean[2], sum.mean[1], sum.mean[3],
            success ? fmt::format(", {:.1f}% of {} hunts killed", 100 * *success, sum.hunts) : ""));
    }
    print_survival(findings);
    print_line(fmt::format("  wrote      {}", (folder / "balance.html").string()));
    return exit_done;
}

int run_sweep(const BalanceOptions& options) {
    const Inputs inputs;
    std::vector<Warning> warnings;
    const Result<Plan> plan = plan_sweep(options, warnings);
    if (!plan) return refuse(plan.error(), options.map);
    if (const Status free = check_sweep_outputs(inputs, options.out); !free) return refuse(free.error());
    const Sweep& sweep = plan->sweep;
    const Result<Ledger> ledger = Ledger::open(options.out, sweep);
    if (!ledger) return refuse(ledger.error());

    std::vector<Outcome> outcomes(sweep.runs());
    std::vector<std::size_t> left;
    std::size_t kept = 0;
    for (std::size_t run = options.shard - 1; run < sweep.runs(); run += options.shards) {
        if (std::optional<Outcome> outcome = ledger->read(run, warnings)) {
            outcomes[run] = *std::move(outcome);
            ++kept;
        } else {
            left.push_back(run);
        }
    }
    warn(warnings);
    if (const Status claimed = ledger->claim(); !claimed) return refuse(claimed.error());
    AtomicFiles::catch_stops();
    std::size_t done = 0;
    {
        RunWorkers crew(*plan, *ledger, left, outcomes);
        const std::uint32_t cores = std::max(1U, std::thread::hardware_concurrency());
        if (const Status worked = crew.work(options.stage.threads > 0 ? options.stage.threads : cores);
            !worked)
            return refuse(worked.error(), options.map);
        done = crew.done();
    }
    if (done < left.size()) {
        fmt::print(stderr, "interrupted: {} of {} runs are kept, and the same command goes on from there\n",
                   kept + done, kept + left.size());
        return exit_interrupted;
    }
    print_line(fmt::format("{}: {} runs, {} done now and {} before", sweep.name, sweep.runs(), done, kept));
    if (options.shards == 1) return publish(sweep, outcomes, *ledger, options.out, inputs);
    print_line(fmt::format(
        "  shard {} of {} is done; once all are, `veld balance --merge` with their folders reports them",
        options.shard, options.shards));
    return exit_done;
}

/// Every run, from whichever of the folders has it.
Result<std::vector<Outcome>> gather(const Sweep& sweep, std::span<const std::string> folders) {
    std::vector<std::optional<Outcome>> found(sweep.runs());
    for (const std::string& folder : folders) {
        const Result<Ledger> ledger = Ledger::open(folder, sweep);
        if (!ledger) return ledger.error();
        std::vector<Warning> warnings;
        for (std::size_t run = 0; run < found.size(); ++run) {
            std::optional<Outcome> outcome = ledger->read(run, warnings);
            if (outcome && found[run] && outcome != found[run]) {
                return Error{
                    ErrorCode::mismatch,
                    fmt::format("run {} came out differently in another folder; use one build of Veld",
                                run + 1),
                    {folder}};
            }
            if (outcome) found[run] = std::move(outcome);
        }
        warn(warnings);
    }
    constexpr std::size_t most_named = 10;
    std::vector<Outcome> outcomes;
    std::vector<std::size_t> missing;
    for (std::size_t run = 0; run < found.size(); ++run) {
        if (std::optional<Outcome>& outcome = found[run]) {
            outcomes.push_back(*std::move(outcome));
        } else if (missing.size() < most_named) {
            missing.push_back(run + 1);
        }
    }
    if (missing.empty()) return outcomes;
    const std::size_t lacking = found.size() - outcomes.size();
    return Error{
        ErrorCode::bad_input,
        fmt::format(
            "expected all {} runs, but {} are missing ({}{}); shard I of N has runs I, I + N and so on",
            found.size(), lacking, fmt::join(missing, ", "), lacking > most_named ? " and more" : "")};
}

int merge_shards(const BalanceOptions& options) {
    const char* idle = "this is ignored with --merge, which runs nothing";
    if (options.stage.threads > 0) warn({{idle, {"--threads"}}});
    if (!options.stage.simd.empty()) warn({{idle, {"--simd"}}});
    const Inputs inputs;
    std::optional<Sweep> first;
    for (const std::string& folder : options.merge) {
        const Result<std::optional<Sweep>> found = sweep_in(folder);
        if (!found) return refuse(found.error());
        if (!*found)
            return refuse(
                {ErrorCode::file, "expected the folder of a sweep, but there is no sweep.txt in it"}, folder);
        if (!first) first = *found;
    }
    const Sweep sweep = first.value_or(Sweep());
    const Result<Ledger> ledger = Ledger::open(options.out, sweep);
    if (!ledger) return refuse(ledger.error());
    std::vector<std::string> folders = options.merge;
    if (std::ranges::find(folders, options.out) == folders.end()) folders.push_back(options.out);
    const Result<std::vector<Outcome>> outcomes = gather(sweep, folders);
    if (!outcomes) return refuse(outcomes.error());

    Status written = ledger->claim();
    for (std::size_t run = 0; written && run < sweep.runs(); ++run) {
        if (AtomicFiles::interrupted()) {
            fmt::print(stderr,
                       "interrupted: the shards are as they were, and the same command merges them\n");
            return exit_interrupted;
        }
        written = ledger->write(run, (*outcomes)[run]);
    }
    if (!written) return refuse(written.error());
    print_line(fmt::format("{}: {} runs merged", sweep.name, sweep.runs()));
    return publish(sweep, *outcomes, *ledger, options.out, inputs);
}

}  // namespace
}  // namespace veld::cli::sweep

namespace veld::cli {

int balance(const BalanceOptions& options) {
    AtomicFiles::announce_stops();
    if (options.out.empty()) return refuse({ErrorCode::bad_input, "expected a folder", {{}, 0, "--out"}});
    if (!options.merge.empty()) return sweep::merge_shards(options);
    if (options.map.empty())
        return refuse({ErrorCode::bad_input, "expected a map, or --merge with the shards' folders"});
    return sweep::run_sweep(options);
}

}  // namespace veld::cli
