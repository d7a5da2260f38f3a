// Plays a script's changes to the land on paper, and cuts gateways in the walls.
#include "scenario/drawn_features.h"

#include <algorithm>
#include <string_view>
#include <unordered_map>

#include "scenario/wall_cutting.h"

namespace veld::scenario {
namespace {

std::vector<DrawnFeature> feature_history(std::span<const Feature> of_map,
                                          std::span<const ScriptStep> steps) {
    // A changed feature keeps its place in the order, so each place has a list of versions.
    std::vector<std::vector<DrawnFeature>> places;
    std::unordered_map<std::string_view, std::vector<std::size_t>> named;
    const auto put = [&](std::size_t place, const Feature& feature, double since) {
        places.resize(std::max(places.size(), place + 1));
        places[place].push_back({feature, since});
        if (!feature.name.empty()) named[feature.name].push_back(place);
    };
    for (const Feature& feature : of_map) put(places.size(), feature, 0);
    for (const ScriptStep& step : steps) {
        if (step.kind == StepKind::feature) put(places.size(), step.feature, step.at);
        if (step.kind != StepKind::remove_feature && step.kind != StepKind::change_feature) continue;
        const auto found = named.extract(step.name);
        if (!found) continue;
        for (const std::size_t place : found.mapped()) places[place].back().until = step.at;
        if (step.kind == StepKind::change_feature) put(found.mapped().front(), step.feature, step.at);
    }
    std::vector<DrawnFeature> history;
    for (std::vector<DrawnFeature>& versions : places) {
        for (DrawnFeature& version : versions) {
            if (version.since < version.until) history.push_back(std::move(version));
        }
    }
    return history;
}

/// The gates of a history, sorted along x so that each wall looks only at those near it.
class GateIndex {
public:
    explicit GateIndex(std::span<const DrawnFeature> history) {
        for (const DrawnFeature& each : history) {
            if (each.feature.kind != FeatureKind::gate) continue;
            const Bounds box = reach_of_gate(each.feature.shape);
            entries_.push_back({box, &each});
            widest_ = std::max(widest_, box.high.x - box.low.x);
        }
        std::ranges::stable_sort(entries_, {}, west_of);
    }

    /// Those whose boxes overlap the wall's, at some time.
    [[nodiscard]] std::vector<const DrawnFeature*> near_to(const DrawnFeature& wall) const {
        const Bounds box = bounds_of(wall.feature.shape);
        std::vector<const DrawnFeature*> gates;
        for (auto entry = std::ranges::lower_bound(entries_, box.low.x - widest_, {}, west_of);
             entry != entries_.end() && entry->box.low.x <= box.high.x; ++entry) {
            if (entry->box.high.x >= box.low.x && entry->box.low.z <= box.high.z &&
                entry->box.high.z >= box.low.z && entry->gate->since < wall.until &&
                entry->gate->until > wall.since)
                gates.push_back(entry->gate);
        }
        return gates;
    }

private:
    struct Entry {
        Bounds box;
        const DrawnFeature* gate = nullptr;
    };

    static double west_of(const Entry& entry) { return entry.box.low.x; }

    std::vector<Entry> entries_;
    double widest_ = 0;
};

std::vector<Shape> pieces_at(double time, const Shape& wall, std::span<const DrawnFeature* const> gates) {
    std::vector<Shape> pieces{wall};
    for (const DrawnFeature* gate : gates) {
        if (time < gate->since || time >= gate->until) continue;
        std::vector<Shape> left;
        for (const Shape& piece : pieces)
            std::ranges::move(cut_wall(piece, gate->feature.shape), std::back_inserter(left));
        pieces = std::move(left);
    }
    return pieces;
}

/// Its pieces change whenever one of the gates comes or goes.
void add_cut_wall(const DrawnFeature& wall, std::span<const DrawnFeature* const> gates,
                  std::vector<DrawnFeature>& drawn) {
    std::vector<double> times{wall.since, wall.until};
    for (const DrawnFeature* gate : gates)
        times.insert(times.end(), {std::max(gate->since, wall.since), std::min(gate->until, wall.until)});
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());
    for (std::size_t i = 1; i < times.size(); ++i) {
        for (Shape& piece : pieces_at(times[i - 1], wall.feature.shape, gates)) {
            drawn.push_back({wall.feature, times[i - 1], times[i]});
            drawn.back().feature.shape = std::move(piece);
        }
    }
}

}  // namespace

bool changes_features(const ScriptStep& step) {
    return step.kind == StepKind::feature || step.kind == StepKind::change_feature ||
           step.kind == StepKind::remove_feature;
}

std::vector<DrawnFeature> drawn_features(std::span<const Feature> of_map, std::span<const ScriptStep> steps,
                                         std::span<const Feature> added) {
    std::vector<DrawnFeature> history = feature_history(of_map, steps);
    for (const Feature& feature : added) history.push_back({feature});
    const GateIndex gates(history);
    std::vector<DrawnFeature> drawn;
    for (const DrawnFeature& each : history) {
        if (each.feature.kind == FeatureKind::wall) {
            add_cut_wall(each, gates.near_to(each), drawn);
        } else {
            drawn.push_back(each);
        }
    }
    return drawn;
}

std::vector<Feature> remaining_features(std::span<const DrawnFeature> drawn) {
    std::vector<Feature> features;
    for (const DrawnFeature& each : drawn) {
        if (each.remains()) features.push_back(each.feature);
    }
    return features;
}

}  // namespace veld::scenario
