// The people's part of a save, as text. Numbers are written so that they read back exactly.
#include <iomanip>
#include <sstream>
#include <unordered_map>

#include "scenario/scripted_actors.h"

namespace veld::scenario {
namespace {

constexpr const char* heading = "stage-1";

void each_number(auto& person, const auto& visit) {
    visit(person.handle.index, person.handle.generation, person.position.x, person.position.y,
          person.position.z, person.health, person.waypoint, person.quarry.index, person.quarry.generation,
          person.next_look, person.next_strike, person.reeling_until, person.running_until,
          person.running_from.x, person.running_from.z);
}

}  // namespace

std::string ScriptedActors::write() const {
    std::ostringstream out;
    out.imbue(std::locale::classic());
    out << std::setprecision(17) << heading << ' ' << people_.size() << ' ' << hostiles_.size() << '\n';
    for (const Person& person : people_) {
        out << std::quoted(person.role.name);
        each_number(person, [&](const auto&... number) { ((out << ' ' << number), ...); });
        out << '\n';
    }
    for (const AnimalHandle animal : hostiles_) out << animal.index << ' ' << animal.generation << '\n';
    return out.str();
}

Status ScriptedActors::read(const std::string& saved, const Map& map, World& world) {
    // A game that keeps nothing of its own in a save leaves the map's characters to enter afresh.
    if (saved.empty()) return enter(map, world);
    std::istringstream in(saved);
    in.imbue(std::locale::classic());
    std::string word;
    std::size_t people = 0;
    std::size_t hostiles = 0;
    if (!(in >> word >> people >> hostiles) || word != heading) {
        return Error{ErrorCode::mismatch,
                     "this save was made by a game, and its characters are not the stage's"};
    }
    std::unordered_map<std::string_view, const ScriptedActor*> roles;
    for (const ScriptedActor& role : map.staging.actors) roles.emplace(role.name, &role);
    for (Person person; people > 0 && in >> std::quoted(word); --people) {
        each_number(person, [&](auto&... number) { (in >> ... >> number); });
        const auto role = roles.find(word);
        if (role == roles.end()) {
            world.remove_actor(person.handle);
        } else {
            people_.emplace_back(person).role = *role->second;
        }
    }
    for (AnimalHandle animal; hostiles > 0 && in >> animal.index >> animal.generation; --hostiles)
        hostiles_.push_back(animal);
    if (!in) return Error{ErrorCode::damaged, "this save is damaged: its people cannot be read"};
    return enter(map, world);
}

}  // namespace veld::scenario
