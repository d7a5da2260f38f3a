// Each record lists its fields once, for writing and for reading.
#include "cli/balance/records.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include <fmt/format.h>

namespace veld::cli::sweep {
namespace {

constexpr std::string_view record_format = "veld-balance-1";

std::string seal_of(std::string_view body) {
    return fmt::format("\ndigest {:016x}\n", digest_of(body));
}

class RecordWriter {
public:
    /// A label and its values.
    void line(std::string_view label, const auto&... values) {
        text_ += fmt::format("\n{}", label);
        (value(values), ...);
    }

    void value(const std::string& text) {
        std::ostringstream quoted;
        quoted << ' ' << std::quoted(text);
        text_ += quoted.str();
    }
    void value(const auto& number) { text_ += fmt::format(" {}", +number); }

    void list(const auto& items, const auto& each) {
        value(items.size());
        for (const auto& item : items) each(item);
    }

    [[nodiscard]] std::string sealed() const { return text_ + seal_of(text_); }

private:
    std::string text_{record_format};
};

class RecordReader {
public:
    explicit RecordReader(std::string_view text) {
        const std::string_view body = text.substr(0, text.rfind("\ndigest "));
        if (text.substr(body.size()) == seal_of(body)) stream_.str(std::string(body));
        line(record_format);
    }

    void line(std::string_view label, auto&... values) {
        if (std::string word; !(stream_ >> word) || word != label) stream_.setstate(std::ios::failbit);
        (value(values), ...);
    }

    void value(std::string& text) { stream_ >> std::quoted(text); }
    void value(auto& number) { stream_ >> number; }

    void list(auto& items, const auto& each) {
        std::size_t count = 0;
        value(count);
        while (good() && items.size() < count) each(items.emplace_back());
    }

    [[nodiscard]] bool good() const { return !stream_.fail(); }

private:
    std::istringstream stream_;
};

void list_sweep(auto& record, auto& sweep) {
    record.line("version", sweep.version);
    record.line("map", sweep.name, sweep.probe);
    record.line("seeds", sweep.first_seed, sweep.seeds);
    record.line("tick_rate", sweep.tick_rate);
    record.line("all_near", sweep.all_near);
    record.line("axes");
    record.list(sweep.axes, [&](auto& axis) {
        record.line("axis", axis.key);
        record.list(axis.values, [&](auto& value) { record.value(value); });
    });
    record.line("species");
    record.list(sweep.species, [&](auto& kind) { record.line("id", kind.id, kind.colour); });
    record.line("points");
    record.list(sweep.points, [&](auto& point) { record.line("point", point.content, point.seconds); });
}

void list_outcome(auto& record, auto& outcome, auto& name) {
    record.line("run", name, outcome.hash);
    record.list(outcome.fortunes, [&](auto& fortune) {
        record.line("species", fortune.species, fortune.low, fortune.high, fortune.mean, fortune.extinct_at);
        record.line("events", fortune.births, fortune.deaths, fortune.starved, fortune.hunts, fortune.kills);
        record.line("series");
        record.list(fortune.series, [&](auto& population) { record.value(population); });
    });
}

}  // namespace

std::string sweep_record(const Sweep& sweep) {
    RecordWriter record;
    list_sweep(record, sweep);
    return record.sealed();
}

std::optional<Sweep> read_sweep_record(std::string_view text) {
    RecordReader record(text);
    Sweep sweep;
    list_sweep(record, sweep);
    std::size_t points = 1;
    for (const Axis& axis : sweep.axes) points = std::min(points * axis.values.size(), most_points + 1);
    const bool sound =
        record.good() && points == sweep.points.size() && sweep.runs() > 0 && sweep.runs() <= most_runs;
    return sound ? std::optional(std::move(sweep)) : std::nullopt;
}

std::string run_record(const Outcome& outcome, const std::string& name) {
    RecordWriter record;
    list_outcome(record, outcome, name);
    return record.sealed();
}

std::optional<Outcome> read_run_record(std::string_view text, const std::string& name, const Sweep& sweep) {
    RecordReader record(text);
    Outcome outcome;
    std::string written_as;
    list_outcome(record, outcome, written_as);
    const bool sound =
        record.good() && written_as == name &&
        std::ranges::all_of(outcome.fortunes, [&](const SpeciesOutcome& fortune) {
            return fortune.species < sweep.species.size() && fortune.series.size() == spans + 1;
        });
    return sound ? std::optional(std::move(outcome)) : std::nullopt;
}

std::string_view difference(const Sweep& one, const Sweep& other) {
    const auto same_axis = [](const Axis& a, const Axis& b) {
        return a.key == b.key && a.values == b.values;
    };
    if (one.version != other.version) return "another version of Veld";
    if (one.name != other.name) return "another map";
    if (one.first_seed != other.first_seed || one.seeds != other.seeds) return "other seeds";
    if (!std::ranges::equal(one.axes, other.axes, same_axis)) return "other keys or values";
    if (!std::ranges::equal(one.points, other.points, {}, &Point::seconds, &Point::seconds))
        return "another length";
    if (one.tick_rate != other.tick_rate || one.all_near != other.all_near)
        return "another --tick-rate or --all-near";
    return "the map, one of its files or Veld has changed";
}

}  // namespace veld::cli::sweep
