// The CSV files of a run. Positions are in the coordinates that the map is written in.
#include "cli/tables.h"

#include <fmt/format.h>

#include "veld/census.h"

namespace veld::cli {
namespace {

constexpr const char* trace_header = "time,id,species,group,x,y,z,yaw,speed,behaviour,health";

std::string position_cells(Vec3 at, double unit) {
    return fmt::format("{:.4f},{:.4f},{:.4f}", at.x / unit, at.y, at.z / unit);
}

}  // namespace

std::string number_cell(double value) {
    std::string text = fmt::format("{:.6f}", value);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text;
}

std::string csv_text(std::string_view text) {
    const std::size_t first = text.find_first_not_of(' ');
    const bool formula = first != std::string_view::npos &&
                         std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
    std::string cell = formula ? "'" : "";
    for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter == '\0' ? ' ' : letter);
    return text.find_first_of(",;\t\"\r\n") == std::string_view::npos ? cell : '"' + cell + '"';
}

Tables::Tables(AtomicFiles& outputs, const std::filesystem::path& folder, const scenario::Stage& stage,
               std::uint32_t trace)
    : trace_interval_(trace),
      population_(&outputs.open(folder / "population.csv")),
      events_(&outputs.open(folder / "events.csv")) {
    for (const Species& species : stage.map().species) species_.push_back(csv_text(species.id));
    *population_ << "time,species,alive\n";
    *events_ << "time,kind,subject,target,x,z,detail\n";
    const auto traced = [&](const char* name, const std::string& header) -> std::ostream* {
        if (trace > 0) return &(outputs.open(folder / name) << header);
        outputs.retire(folder / name);
        return nullptr;
    };
    animals_ = traced("trace.csv", std::string(trace_header) + ",activity,sex,mother\n");
    ambience_ = traced("ambience.csv", std::string(trace_header) + "\n");
    actors_ = traced("actors.csv", "time,name,x,y,z,health\n");
    signs_ = traced("tracks.csv", "time,id,species,kind,x,z,yaw\n");
    write_population(stage);
    if (trace > 0) write_trace(stage);
}

void Tables::observe(const scenario::Stage& stage, const std::vector<scenario::SceneEvent>& happenings) {
    const double unit = stage.map().unit;
    for (const scenario::SceneEvent& event : happenings) {
        *events_ << fmt::format("{},{},{},{},{:.3f},{:.3f},{}\n", number_cell(event.time),
                                name_of(event.kind), csv_text(event.subject), csv_text(event.target),
                                event.position.x / unit, event.position.z / unit, csv_text(event.detail));
    }
    for (const Sign& sign : signs_ != nullptr ? stage.world().new_signs() : std::span<const Sign>()) {
        *signs_ << fmt::format("{},{},{},{},{:.4f},{:.4f},{:.4f}\n", number_cell(sign.time), sign.id,
                               species_[sign.species], name_of(sign.kind), sign.position.x / unit,
                               sign.position.z / unit, sign.yaw);
    }
    const std::uint64_t ticks = stage.world().ticks();
    if (ticks % stage.tick_rate() == 0) write_population(stage);
    if (trace_interval_ > 0 && ticks % trace_interval_ == 0) write_trace(stage);
}

void Tables::write_population(const scenario::Stage& stage) {
    for (const std::uint16_t species : stage.species_present()) {
        *population_ << fmt::format("{},{},{}\n", number_cell(stage.world().time()), species_[species],
                                    stage.alive(species));
    }
}

void Tables::write_trace(const scenario::Stage& stage) {
    const double unit = stage.map().unit;
    const std::string time = number_cell(stage.world().time());
    const auto row = [&](const auto& body, std::uint32_t group, std::string_view behaviour, float health) {
        return fmt::format("{},{},{},{},{},{:.4f},{:.3f},{},{}", time, body.id, species_[body.species], group,
                           position_cells(body.position, unit), body.yaw, body.speed, behaviour, health);
    };
    for (const Animal& animal : stage.world().animals()) {
        *animals_ << fmt::format("{},{},{},{}\n", row(animal, animal.group, animal.behaviour, animal.health),
                                 name_of(animal.activity), animal.sex == Sex::none ? "" : name_of(animal.sex),
                                 animal.mother != 0 ? std::to_string(animal.mother) : "");
    }
    for (const Creature& creature : stage.ambience().creatures())
        *ambience_ << row(creature, creature.group, name_of(creature.activity), 0) << '\n';
    for (const scenario::Person& person : stage.cast().people()) {
        *actors_ << fmt::format("{},{},{},{}\n", time, csv_text(person.role.name),
                                position_cells(person.position, unit), person.health);
    }
}

void write_ethogram(AtomicFiles& outputs, const std::filesystem::path& folder,
                    const scenario::Ethogram* ethogram) {
    if (ethogram == nullptr) return outputs.retire(folder / "ethogram.csv");
    std::ostream& file = outputs.open(folder / "ethogram.csv")
                         << "species,measure,value,unit,samples,meaning\n";
    for (const auto& [species, record] : ethogram->records()) {
        for (std::size_t place = 0; place < scenario::measures.size(); ++place) {
            const auto measure = static_cast<scenario::Measure>(place);
            const scenario::MeasureInfo& info = scenario::measures[place];
            if (const std::optional<double> value = record.value(measure))
                file << fmt::format("{},{},{},{},{},{}\n", csv_text(species), info.key, number_cell(*value),
                                    info.unit, record.count(measure), csv_text(info.meaning));
        }
    }
}

}  // namespace veld::cli
