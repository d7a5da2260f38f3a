// Fits the constants of src/ecology/count_rates.h to runs with individuals, and prints them.
// docs/internals/cycles.md has the method.
#include <cmath>
#include <cstdlib>
#include <random>
#include <thread>

#include <fmt/format.h>

#include "ecology/count_rates.h"
#include "saves/internals.h"
#include "scenario/builtin_maps.h"
#include "scenario/trial.h"
#include "world/store/state.h"

namespace veld {
namespace {

constexpr std::uint32_t runs = 26;
constexpr double side = 700;

constexpr auto constants = std::to_array<std::pair<std::string_view, double CountRates::*>>({
    {"cell_yield", &CountRates::cell_yield},
    {"fright_seconds", &CountRates::fright_seconds},
    {"strike_share", &CountRates::strike_share},
    {"wariness", &CountRates::wariness},
    {"attempt_length", &CountRates::attempt_length},
    {"lead_scale", &CountRates::lead_scale},
    {"lasting_groups", &CountRates::lasting_groups},
    {"hunger_scatter", &CountRates::hunger_scatter},
    {"famine_hunger", &CountRates::famine_hunger},
    {"famine_scatter", &CountRates::famine_scatter},
    {"famine_reserve", &CountRates::famine_reserve},
    {"hardiness", &CountRates::hardiness},
    {"refuge_share", &CountRates::refuge_share},
    {"refuge_power", &CountRates::refuge_power},
    {"spoilt_seconds", &CountRates::spoilt_seconds},
    {"half_sated", &CountRates::half_sated},
    {"breeding_share", &CountRates::breeding_share},
    {"parents_hunger", &CountRates::parents_hunger},
});

/// A population's mean, and its standard deviation as a share of that.
struct Course {
    double mean = 0;
    double swing = 0;
};

Course course_of(std::span<const double> counts) {
    const double mean = scenario::mean_of(counts);
    double squares = 0;
    for (const double count : counts) squares += square(count - mean);
    return {mean, mean > 0 ? std::sqrt(squares / static_cast<double>(counts.size())) / mean : 0};
}

/// The scenario on a smaller square, with thirteen of its numbers changed at random. The first has no lions.
Map variant_of(Map map, std::uint32_t number) {
    std::mt19937_64 random(number);
    const auto vary = [&](float& value, double most = 0.2) {
        value *= static_cast<float>(1 + most * (static_cast<double>(random() >> 11U) * 0x1p-52 - 1));
    };
    Species& lion = *std::ranges::find(map.species, "lion", &Species::id);
    Species& zebra = *std::ranges::find(map.species, "zebra", &Species::id);
    Traits& hunting = std::ranges::find(map.wildlife.populations, "lion", &Population::species)->traits;
    for (float* value : {&hunting.move_speed, &lion.needs.sprint, &lion.needs.appetite, &lion.needs.starve,
                         &lion.breeding.interval, &lion.breeding.fed, &zebra.needs.starve,
                         &zebra.needs.intake, &zebra.breeding.interval})
        vary(*value);
    vary(hunting.alert_radius, 0.1);
    vary(lion.needs.thrift, 0.1);
    vary(map.forage.capacity, 0.3);
    vary(map.forage.regrowth, 0.3);
    for (Population& population : map.wildlife.populations) {
        population.stocking.groups = static_cast<std::uint32_t>(
            nearest(population.stocking.groups * square(side / map.terrain.size.x)));
    }
    map.terrain.size = {side, side};
    return number == 0 ? scenario::without(std::move(map), "lion") : map;
}

/// What individuals did on one map, and the same map as counts that have yet to run.
struct Comparison {
    World counts;
    std::vector<Course> individuals;  ///< In the order of the counted species.
    std::size_t seconds = 0;
};

Result<Comparison> sample_of(const Map& map, std::uint64_t seed) {
    const Result<scenario::Trial> trial = scenario::run_trial(map, {.seed = seed});
    if (!trial) return trial.error();
    Result<World> counts = World::create(scenario::as_counts(map, side));
    if (!counts) return counts.error();
    // A run in which a species died out counts up to then.
    const auto seconds = static_cast<std::size_t>(std::ranges::find(trial->prey, 0) - trial->prey.begin());
    Comparison sample{*std::move(counts), {}, seconds};
    for (const Counted& kind : Internals::of(sample.counts).regions.counted) {
        const bool hunts = map.species[kind.species].id == "lion";
        sample.individuals.push_back(
            course_of(std::span(hunts ? trial->predators : trial->prey).first(seconds)));
    }
    return sample;
}

std::vector<Course> run_counts(const CountRates& rates, const Comparison& sample) {
    const WorldState& state = Internals::of(sample.counts);
    std::vector<CountedSpecies> kinds(state.counted_kinds.begin(), state.counted_kinds.end());
    std::vector<Stock> stocks(state.regions.stocks.begin(), state.regions.stocks.end());
    std::vector<std::vector<double>> counts(stocks.size());
    float standing = 1;
    for (std::size_t second = 0; second < sample.seconds; second += static_cast<std::size_t>(census_step)) {
        advance_counts(rates, kinds, {side * side, state.forage.rules()}, census_step, stocks, standing);
        for (std::size_t kind = 0; kind < stocks.size(); ++kind) counts[kind].push_back(stocks[kind].count);
    }
    std::vector<Course> courses(counts.size());
    std::ranges::transform(counts, courses.begin(),
                           [](const std::vector<double>& each) { return course_of(each); });
    return courses;
}

struct Misfit {
    double squares = 0;
    double worst_mean = 0;  ///< As a share.
};

/// A square that levels off, so that a run in which one side died out by chance does not sway the rest.
double loss_of(double error) {
    constexpr double scale = 0.25;
    return square(scale) * std::log1p(square(error / scale));
}

Misfit misfit_of(const CountRates& rates, std::span<const Comparison> samples) {
    /// Against the runs: how firmly a constant that they say little about is held where it was.
    constexpr double inertia = 0.01;
    Misfit misfit;
    for (const Comparison& sample : samples) {
        const std::vector<Course> counts = run_counts(rates, sample);
        for (std::size_t kind = 0; kind < counts.size(); ++kind) {
            const Course& wanted = sample.individuals[kind];
            const double ratio = (counts[kind].mean + 1) / (wanted.mean + 1);
            misfit.squares += loss_of(std::log(ratio)) + loss_of(counts[kind].swing - wanted.swing);
            misfit.worst_mean = std::max(misfit.worst_mean, std::abs(ratio - 1));
        }
    }
    for (const auto& [name, member] : constants)
        misfit.squares += inertia * square(std::log(rates.*member / CountRates().*member));
    return misfit;
}

/// A compass search over their logarithms, since a crash makes the misfit jump.
CountRates fit(std::span<const Comparison> samples) {
    constexpr int most_rounds = 60;
    CountRates best;
    double least = misfit_of(best, samples).squares;
    double stride = 0.2;
    for (int round = 0; round < most_rounds && stride > 0.005; ++round) {
        const double before = least;
        for (const auto& [name, member] : constants) {
            for (const double sign : {1.0, -1.0}) {
                CountRates tried = best;
                tried.*member *= std::exp(sign * stride);
                const double squares = misfit_of(tried, samples).squares;
                if (squares >= least) continue;
                least = squares;
                best = tried;
                break;
            }
        }
        if (least > 0.995 * before) stride /= 2;
    }
    return best;
}

Result<std::vector<Comparison>> gather_samples() {
    const Result<Map> cycles = scenario::open_map("predator_prey_cycles");
    if (!cycles) return cycles.error();
    std::vector<std::optional<Result<Comparison>>> results(runs);
    std::atomic<std::uint32_t> next = 0;
    std::vector<std::thread> workers(std::max(1U, std::thread::hardware_concurrency()));
    for (std::thread& worker : workers) {
        worker = std::thread([&] {
            for (std::uint32_t number = next++; number < runs; number = next++)
                results[number].emplace(sample_of(variant_of(*cycles, number), number + 1));
        });
    }
    for (std::thread& worker : workers) worker.join();
    std::vector<Comparison> samples;
    for (std::optional<Result<Comparison>>& result : results) {
        if (result && !*result) return result->error();
        if (result) samples.push_back(*std::move(*result));
    }
    return samples;
}

}  // namespace
}  // namespace veld

int main() {
    using namespace veld;
    const Result<std::vector<Comparison>> samples = gather_samples();
    if (!samples) {
        fmt::print(stderr, "{}\n", describe(samples.error()));
        return EXIT_FAILURE;
    }
    const CountRates fitted = fit(*samples);
    for (const auto& [name, rates] : {std::pair("present", CountRates()), std::pair("fitted", fitted)}) {
        const Misfit misfit = misfit_of(rates, *samples);
        fmt::print("The {} constants: a misfit of {:.3f}, and a worst mean that is {:.0f}% off\n", name,
                   misfit.squares, 100 * misfit.worst_mean);
    }
    for (const Comparison& sample : *samples) {
        fmt::print("{:5} s, individuals and counts:", sample.seconds);
        const std::vector<Course> counts = run_counts(fitted, sample);
        for (std::size_t kind = 0; kind < counts.size(); ++kind) {
            const Course& wanted = sample.individuals[kind];
            fmt::print("  {:4.0f} ±{:.2f}, {:4.0f} ±{:.2f};", wanted.mean, wanted.swing, counts[kind].mean,
                       counts[kind].swing);
        }
        fmt::print("\n");
    }
    for (const auto& [name, member] : constants) fmt::print("double {} = {:.3g};\n", name, fitted.*member);
    return EXIT_SUCCESS;
}
