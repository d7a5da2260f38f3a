// Each band's set-up, run on land that is made from the seed.
#include "scenario/ethogram/bands.h"

#include <cmath>
#include <functional>
#include <random>

#include <fmt/format.h>

namespace veld::scenario {
namespace {

constexpr double map_middle = 300;
constexpr double day_seconds = 1200;
constexpr double plenty = 1e9;

/// The same on every standard library, as the distributions are not.
double draw(std::mt19937_64& random, double low, double high) {
    return low + (high - low) * static_cast<double>(random() >> 11U) * 0x1p-53;
}

Vec2 around(double angle, double metres) {
    return {std::round(map_middle + metres * std::sin(angle)),
            std::round(map_middle + metres * std::cos(angle))};
}

std::string herd(std::string_view species, int count, Vec2 at = {map_middle, map_middle},
                 std::string_view more = {}) {
    return fmt::format(R"({{"species": "{}", "x": {}, "z": {}, "count": {}, "radius": 5{}}})", species, at.x,
                       at.z, count, more);
}

std::string clock_of(std::uint64_t seed) {
    return fmt::format(R"("clock": {{"hour": {}, "day_seconds": {}}})", seed * 7 % 24, day_seconds);
}

/// Runs set-ups, and judges what their ethograms show. After an error it does nothing more.
class Examiner {
public:
    explicit Examiner(const BandRun& run) : run_(run) {}

    /// `each_second` may end a run early by returning false.
    void pool(std::string subject, const std::string& species, double seconds,
              const std::function<std::string(std::uint64_t)>& map_for, std::uint32_t repeats = 1,
              const std::function<bool(Stage&)>& each_second = {}) {
        Ethogram ethogram;
        for (std::uint64_t seed = run_.first_seed * repeats;
             seed < (run_.first_seed + run_.seeds) * repeats && status_; ++seed) {
            ethogram.start_again();
            status_ = observe(ethogram, land_of(seed, map_for(seed)), seed, seconds, each_second);
        }
        records_ = ethogram.records();
        turn_to(species, std::move(subject));
    }

    void turn_to(const std::string& species, std::string subject) {
        species_ = species;
        subject_ = std::move(subject);
    }

    [[nodiscard]] std::optional<double> value(Measure measure) const {
        const auto found = records_.find(species_);
        return found == records_.end() ? std::nullopt : found->second.value(measure);
    }

    void expect(Measure measure, double low, double high) {
        results_.push_back(
            {subject_, measures[static_cast<std::size_t>(measure)].key, value(measure), low, high});
    }

    void expect(std::string_view name, std::optional<double> found, double low, double high) {
        results_.push_back({subject_, name, found, low, high});
    }

    void expect_ratio(std::string_view name, std::optional<double> over, std::optional<double> under,
                      double low, double high) {
        expect(name, over && under && *under > 0 ? std::optional(*over / *under) : std::nullopt, low, high);
    }

    [[nodiscard]] Result<std::vector<BandResult>> finish() const {
        if (!status_) return status_.error();
        return results_;
    }

private:
    static Status observe(Ethogram& ethogram, const std::string& json, std::uint64_t seed, double seconds,
                          const std::function<bool(Stage&)>& each_second) {
        Result<Map> map = parse_map(json, "bands");
        if (!map) return map.error();
        Result<Stage> stage = Stage::open(*std::move(map), {.seed = seed, .all_near = true});
        if (!stage) return stage.error();
        for (std::uint64_t tick = 1; tick <= stage->ticks_in(seconds); ++tick) {
            if (Status stepped = stage->step(); !stepped) return stepped;
            ethogram.observe(*stage);
            if (each_second && tick % stage->tick_rate() == 0 && !each_second(*stage)) break;
        }
        return {};
    }

    BandRun run_;
    Status status_;
    std::map<std::string, SpeciesRecord> records_;
    std::string species_;
    std::string subject_;
    std::vector<BandResult> results_;
};

/// A herd that has had time to spread, and a person who comes straight at it from beyond its senses.
std::string approach(std::uint64_t seed, std::string_view species, int count, double speed, double from) {
    const Vec2 start = around(static_cast<double>(seed) * 2.4, from);
    return fmt::format(
        R"("animals": [{}], "actors": [{{"name": "walker", "kind": "player", "x": {}, "z": {}, "chase": "{}", "speed": {}, "start": 45}}],
        "species": {{"{}": {{"day": {{"noon": 1, "dawn": 1, "dusk": 1, "night": 1, "travel": 0, "drinks": 0}}}}}})",
        herd(species, count), start.x, start.z, species, speed, species);
}

/// The person stands still once the herd has run.
bool stop_at_flight(Stage& stage) {
    if (stage.world().counters().flee_events > 0) stage.cast().stand_still();
    return true;
}

void judge_approaches(Examiner& exam, const std::string& species, int count, double from, Interval flight) {
    using enum Measure;
    exam.pool(
        species + ", run at", species, 85,
        [&](std::uint64_t seed) { return approach(seed, species, count, 5, from); }, 2, stop_at_flight);
    const std::optional<double> from_a_runner = exam.value(flight_distance);
    exam.pool(
        species + ", walked at", species, 220,
        [&](std::uint64_t seed) { return approach(seed, species, count, 1.4, from); }, 2, stop_at_flight);
    exam.expect(watched_first, 0.8, 1);
    exam.expect(watch_ratio, 1.3, 2.5);
    exam.expect(flight_distance, flight.low, flight.high);
    exam.expect(flight_variation, 0.1, 0.35);
    exam.expect_ratio("runner_over_walker", from_a_runner, exam.value(flight_distance), 1.15, plenty);
    exam.expect(bolting, 0.4, 3);
    exam.expect(turns_back, 0, 0.1);
    exam.expect(feeds_again, 15, 90);
}

void judge_shot(Examiner& exam, std::optional<double> usual_run) {
    constexpr double shot_at = 40;
    Vec3 place;
    double soonest = plenty;
    const auto shoot = [&](Stage& stage) {
        const double since = stage.world().time() - shot_at;
        if (since == 0) {
            const Animal victim = *stage.world().animals().begin();
            place = victim.position;
            return static_cast<bool>(stage.world().hurt(
                victim.handle, {.amount = 1000, .from = Vec3{map_middle, 0, map_middle - 90}}));
        }
        for (const Animal& animal : stage.world().animals()) {
            if (since > 15 && distance(animal.position, place) < 20) soonest = std::min(soonest, since);
        }
        return true;
    };
    exam.pool(
        "deer, shot at", "deer", 400,
        [](std::uint64_t /*seed*/) { return fmt::format(R"("animals": [{}])", herd("deer", 6)); }, 1, shoot);
    exam.expect_ratio("run_over_usual", exam.value(Measure::run_length), usual_run, 1.5, plenty);
    exam.expect("soonest_return", std::min(soonest, 400 - shot_at), 180, plenty);
}

void judge_day(Examiner& exam, const std::string& species, int count) {
    using enum Measure;
    exam.pool(species, species, 2 * day_seconds, [&](std::uint64_t seed) {
        return fmt::format(R"({}, "animals": [{}])", clock_of(seed), herd(species, count));
    });
    exam.expect(rests, 3, 8);
    exam.expect(rest_length, 30, 240);
    exam.expect(overlap, 0, 0.02);
    exam.expect(one_speed, 0, 0.25);
    if (species != "hippo" && species != "rabbit") {
        exam.expect(travel_peak, 2, 10);
        exam.expect(lying_down, 5, 40);
        exam.expect(drinks, 1, 3);
        exam.expect(drink_length, 8, 30);
    }
}

void judge_grazers(Examiner& exam, const std::string& species, int count) {
    using enum Measure;
    judge_day(exam, species, count);
    exam.expect(feed, 0.35, 0.6);
    exam.expect(rest, 0.2, 0.5);
    exam.expect(travel, 0.1, 0.35);
    exam.expect(scanning, 0.05, 0.25);
    exam.expect(neighbour, 1.5, 5);
    exam.expect(neighbour_variation, 0.25, plenty);
    exam.expect(alignment, 0.7, 0.95);
    exam.expect(straightness, 0.5, 0.9);
    exam.expect(open_rest, 0, 120);
}

void judge_hunts(Examiner& exam, const std::string& hunter, int pack, const std::string& prey, int count) {
    using enum Measure;
    const std::string subject = hunter + " on " + prey;
    exam.pool(subject, hunter, 3 * day_seconds, [&](std::uint64_t seed) {
        std::string animals = herd(hunter, pack);
        for (int number = 0; number < 3; ++number)
            animals += ", " + herd(prey, count, around(static_cast<double>(seed) + 2.1 * number, 110),
                                   R"(, "respawn": true)");
        return fmt::format(R"({}, "animals": [{}])", clock_of(seed), animals);
    });
    exam.expect(hunt_success, 0.15, 0.45);
    exam.expect(frail_victims, 0.25, 1);
    if (hunter == "wolf") exam.expect(chase_length, 50, 250);
    exam.expect(struggle, 3, 15);
    exam.expect(fed_on, 0.9, 1);
    exam.expect(meal_length, 45, 180);
    exam.expect(rest_by_kill, 60, plenty);
    exam.expect(kills, 1, 3);
    if (hunter == "wolf") exam.expect(rest, 0.35, 0.6);
    if (hunter == "lion") exam.expect(rest, 0.5, 0.75);
    if (hunter == "lion") exam.expect(night_travel, 0.6, 0.85);
    exam.turn_to(prey, subject);
    exam.expect(remains, day_seconds / 2, plenty);
    exam.expect(with_mother, 0.9, 1);
}

}  // namespace

std::string land_of(std::uint64_t seed, std::string_view more) {
    std::mt19937_64 random(seed);
    const double turn = draw(random, 0, 6.3);
    const auto feature = [&](std::string_view kind, double angle, double near, double far, double size,
                             std::string_view rest) {
        const Vec2 at = around(turn + angle, draw(random, near, far));
        const double across = std::round(draw(random, 0.7, 1.3) * size);
        return fmt::format(R"({{"kind": "{}", "ellipse": [{}, {}, {}, {}], "rotation": {}{}}})", kind, at.x,
                           at.z, size, across, std::round(draw(random, 0, 180)), rest);
    };
    std::string features = feature("raise", 4.2, 60, 120, 45, R"(, "height": 9, "edge": 30)");
    features += ", " + feature("forest", 0, 50, 90, 28, "");
    features += ", " + feature("forest", 2.1, 100, 140, 34, "");
    features += ", " + feature("forest", 4.2, 110, 150, 30, "");
    features += ", " + feature("water", 1.3 + 1.6 * static_cast<double>(seed % 2), 45, 100, 14,
                               R"(, "depth": 1.1, "edge": 5)");
    return fmt::format(R"({{"size": [600, 600], "features": [{}], {}}})", features, more);
}

Result<std::vector<BandResult>> fear_bands(const BandRun& run) {
    using enum Measure;
    Examiner exam(run);
    judge_approaches(exam, "deer", 6, 135, {30, 70});
    exam.expect(run_length, 50, 150);
    exam.expect(ends_in_cover, 0.6, 1);
    judge_shot(exam, exam.value(run_length));
    judge_approaches(exam, "sheep", 10, 50, {6, 12});
    exam.pool("sheep, followed", "sheep", 160,
              [](std::uint64_t seed) { return approach(seed, "sheep", 10, 1.4, 50); });
    exam.expect(trotting, 0.4, 1);
    exam.expect_ratio("spread_over_calm", exam.value(threatened_spread), exam.value(calm_spread), 0, 0.6);
    exam.pool(
        "rabbit, walked at", "rabbit", 110,
        [](std::uint64_t seed) { return approach(seed, "rabbit", 5, 1.4, 45); }, 2, stop_at_flight);
    exam.expect(ends_in_cover, 0.6, 1);
    return exam.finish();
}

Result<std::vector<BandResult>> day_bands(const BandRun& run) {
    using enum Measure;
    Examiner exam(run);
    judge_grazers(exam, "sheep", 12);
    const std::optional<double> among_twelve = exam.value(scanning);
    exam.pool("sheep", "sheep", day_seconds, [](std::uint64_t seed) {
        return fmt::format(R"({}, "animals": [{}])", clock_of(seed), herd("sheep", 3));
    });
    exam.expect_ratio("scanning_3_over_12", exam.value(scanning), among_twelve, 1.1, plenty);
    judge_grazers(exam, "deer", 6);
    exam.expect(night_travel, 0.35, 0.65);
    exam.expect(rest_in_cover, 0.7, 1);
    exam.expect(with_mother, 0.9, 1);
    judge_grazers(exam, "zebra", 12);
    for (const char* species : {"rabbit", "hippo"}) {
        judge_day(exam, species, 5);
        exam.expect(feed, 0.2, 0.4);
        exam.expect(rest, 0, 0.65);
    }
    exam.expect(near_water, 0.95, 1);
    judge_day(exam, "wolf", 4);
    exam.expect(rest, 0.35, 0.6);
    return exam.finish();
}

Result<std::vector<BandResult>> hunt_bands(const BandRun& run) {
    Examiner exam(run);
    judge_hunts(exam, "wolf", 4, "deer", 6);
    judge_hunts(exam, "lion", 3, "zebra", 11);
    return exam.finish();
}

}  // namespace veld::scenario
