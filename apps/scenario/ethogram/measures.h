// What an ethogram measures, and the samples that it keeps of each.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace veld::scenario {

/// In the order of `measures`.
enum class Measure : std::uint8_t {
    feed,
    drink,
    rest,
    watch,
    travel,
    flee,
    hunt,
    idle,
    scanning,
    rests,
    rest_length,
    travel_peak,
    night_travel,
    lying_down,
    open_rest,
    rest_in_cover,
    drinks,
    drink_length,
    near_water,
    with_mother,
    neighbour,
    neighbour_variation,
    overlap,
    calm_spread,
    threatened_spread,
    alignment,
    straightness,
    one_speed,
    trotting,
    watched_first,
    watch_ratio,
    flight_distance,
    flight_variation,
    bolting,
    run_length,
    ends_in_cover,
    turns_back,
    feeds_again,
    hunt_success,
    frail_victims,
    chase_length,
    struggle,
    fed_on,
    meal_length,
    rest_by_kill,
    kills,
    remains
};

enum class Statistic : std::uint8_t { mean, median, most, variation, derived };

struct MeasureInfo {
    std::string_view key;
    Statistic statistic;
    std::string_view unit;
    std::string_view meaning;
};

inline constexpr auto measures = std::to_array<MeasureInfo>({
    {"feed", Statistic::mean, "", "Share of its time"},
    {"drink", Statistic::mean, "", "Share of its time"},
    {"rest", Statistic::mean, "", "Share of its time resting, asleep or hidden"},
    {"watch", Statistic::mean, "", "Share of its time"},
    {"travel", Statistic::mean, "", "Share of its time"},
    {"flee", Statistic::mean, "", "Share of its time"},
    {"hunt", Statistic::mean, "", "Share of its time hunting or fighting"},
    {"idle", Statistic::mean, "", "Share of its time"},
    {"scanning", Statistic::mean, "", "Share of calm waking time spent looking about"},
    {"rests", Statistic::mean, "a day", "Rests of 30 s or more"},
    {"rest_length", Statistic::median, "s", "Length of such a rest"},
    {"travel_peak", Statistic::derived, "", "Travel in the busiest 3 h, over that in the quietest"},
    {"night_travel", Statistic::mean, "", "Share of travel between 18:00 and 6:00"},
    {"lying_down", Statistic::median, "s", "From the first of a group to the last"},
    {"open_rest", Statistic::most, "s", "Longest time with a whole group at rest in the open"},
    {"rest_in_cover", Statistic::mean, "", "Share of rest that is among trees"},
    {"drinks", Statistic::mean, "a day", "Drinks of 4 s or more"},
    {"drink_length", Statistic::median, "s", "Length of a drink"},
    {"near_water", Statistic::mean, "", "Share of daylight within 50 m of water"},
    {"with_mother", Statistic::mean, "", "Share of a young one's time within 3 body lengths of her"},
    {"neighbour", Statistic::median, "lengths", "Distance to the nearest neighbour, when grazing"},
    {"neighbour_variation", Statistic::variation, "", "Its coefficient of variation"},
    {"overlap", Statistic::mean, "", "Share of calm time inside another's body, mothers and young aside"},
    {"calm_spread", Statistic::median, "m", "Mean distance from the group's centre, when calm"},
    {"threatened_spread", Statistic::median, "m", "The same when it watches or runs"},
    {"alignment", Statistic::mean, "", "Length of the mean heading of those that are moving"},
    {"straightness", Statistic::median, "", "Distance over path length in 60 s"},
    {"one_speed", Statistic::derived, "", "Most of its moving time that is within 5% of any one speed"},
    {"trotting", Statistic::mean, "", "Share of frightened time at 1 to 2.5 m/s"},
    {"watched_first", Statistic::mean, "", "Share of flights with 1.5 s or more of facing the threat first"},
    {"watch_ratio", Statistic::median, "", "Distance at which it watches, over that at which it runs"},
    {"flight_distance", Statistic::median, "m", "From the threat to the nearest, when the first runs"},
    {"flight_variation", Statistic::variation, "", "Its coefficient of variation"},
    {"bolting", Statistic::median, "s", "From the first to run to the last"},
    {"run_length", Statistic::median, "m", "Distance that a flight covers"},
    {"ends_in_cover", Statistic::mean, "", "Share of flights that end among trees or in a burrow"},
    {"turns_back", Statistic::mean, "",
     "Share of flights followed within 20 s by 2 m back toward the threat"},
    {"feeds_again", Statistic::median, "s", "From the end of a flight until half the group is at ease"},
    {"hunt_success", Statistic::mean, "", "Share of a group's hunts that kill"},
    {"frail_victims", Statistic::mean, "", "Share of its kills that were young or wounded"},
    {"chase_length", Statistic::median, "m", "Distance run at twice its calm speed or more, in a hunt"},
    {"struggle", Statistic::median, "s", "From the first bite to the death"},
    {"fed_on", Statistic::mean, "", "Share of its kills that it feeds on"},
    {"meal_length", Statistic::median, "s", "Time for which any of the group feeds at a kill"},
    {"rest_by_kill", Statistic::median, "s", "Time for which half then rest within 30 m"},
    {"kills", Statistic::mean, "a day", "Kills by a group"},
    {"remains", Statistic::median, "s", "How long its carcass lasts"},
});

/// However many are added, it keeps a few thousand, evenly spaced.
class Samples {
public:
    void add(double value);
    [[nodiscard]] std::uint64_t count() const { return count_; }
    /// Nothing without samples.
    [[nodiscard]] std::optional<double> value(Statistic statistic) const;

private:
    std::uint64_t count_ = 0;
    std::uint64_t stride_ = 1;
    double sum_ = 0;
    double squares_ = 0;
    double most_ = 0;
    std::vector<float> kept_;
};

/// All that has been seen of one species.
struct SpeciesRecord {
    static constexpr std::size_t activities = 11;

    std::array<Samples, measures.size()> samples;
    /// Seconds of each `AnimalActivity` in each hour of the day.
    std::array<std::array<std::uint64_t, activities>, 24> by_hour{};
    /// Seconds of moving at each speed, in steps of 1% from 0.3 m/s.
    std::array<std::uint64_t, 512> by_speed{};

    void add(Measure measure, double value) { samples[static_cast<std::size_t>(measure)].add(value); }
    void note(Measure measure, bool happened) { add(measure, happened ? 1 : 0); }
    [[nodiscard]] std::uint64_t count(Measure measure) const;
    [[nodiscard]] std::optional<double> value(Measure measure) const;
};

}  // namespace veld::scenario
