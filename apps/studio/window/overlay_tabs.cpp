// The Overlays and Biota tabs.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "studio/window/theme.h"
#include "studio/window/ui_context.h"

namespace veld::studio {
namespace {

struct LayerButton {
    LandLayer layer;
    const char* label;
    const char* help;
};

constexpr std::array<LayerButton, 4> heat_buttons{
    {{LandLayer::presence, "Presence", "Heat map: the mean number of animals in each cell"},
     {LandLayer::routes, "Routes", "Heat map: metres travelled in each cell"},
     {LandLayer::kills, "Kills", "Heat map: deaths by a bite in each cell"},
     {LandLayer::mass, "Mass", "Heat map: the mean kilograms of animals in each cell"}}};
constexpr std::array<LayerButton, 4> biota_buttons{
    {{LandLayer::flora, "Flora", "The density of plants, 0 to 1"},
     {LandLayer::fauna, "Fauna", "The density of animals, 0 to 1"},
     {LandLayer::funga, "Funga", "The density of fungi, 0 to 1"},
     {LandLayer::biomes, "Biomes", "The biome that each cell's climate gives"}}};

/// From among the animals, a colour on the land is only a patch underfoot.
void step_back(UiContext& ui) {
    const Bounds bounds = ui.session.ground().bounds();
    const double span = std::min(bounds.high.x - bounds.low.x, bounds.high.z - bounds.low.z);
    if (ui.shell->mode() != Mode::play && ui.session.cameras.viewpoint().distance < span / 2)
        show_whole_map(ui);
}

/// Each turns its layer on, or if it is on, off.
void layer_buttons(UiContext& ui, std::span<const LayerButton> buttons) {
    LandLayer& land = ui.overlays.land;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(3), ImGui::GetStyle().ItemSpacing.y});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const float width = share_of_line(static_cast<int>(buttons.size()));
    for (const LayerButton& each : buttons) {
        if (&each != buttons.data()) ImGui::SameLine();
        if (!button(each.label, std::string(each.help) + ". Click again to turn it off.", width,
                    land == each.layer))
            continue;
        if (land == LandLayer::none) step_back(ui);
        land = land == each.layer ? LandLayer::none : each.layer;
    }
    ImGui::PopStyleVar(2);
}

void key_line(std::uint32_t colour, std::string_view words) {
    ImGui::Indent(em(1.5F));
    swatch(colour);
    note(words);
    ImGui::Unindent(em(1.5F));
}

void mark_switches(UiContext& ui) {
    MarkLayers& marks = ui.overlays.marks;
    heading("Around each animal");
    checkbox("Senses", marks.senses,
             "How far it notices others now, in metres on the ground. Light, sleep and wind count.");
    if (marks.senses) {
        key_line(mark_colour::sight, "Sight");
        key_line(mark_colour::smell, "Smell");
    }
    checkbox("Paths and targets", marks.paths, "Green is the way to its goal. Red points at its target.");
    checkbox("Ring slots", marks.rings,
             "The place that each hunter takes around its quarry. They show while a pack closes in.");
    checkbox("Tiers", marks.tiers,
             "How much thought each animal gets, and the radii around each person that decide it");
    if (marks.tiers) {
        for (const Tier tier : {Tier::near_anchor, Tier::far_from_anchor, Tier::dormant})
            key_line(mark_colour::tiers[static_cast<std::size_t>(tier)], words_for(tier));
    }
    checkbox("Home ranges", marks.ranges, "Each group's roam radius, around its home");
    checkbox("Fear", marks.fear,
             "A disc grows under an animal as its fear does. A line leads to what alarmed its group.");
    if (marks.fear) {
        key_line(mark_colour::uneasy, "Uneasy");
        key_line(mark_colour::danger, "Frightened enough to run");
    }
    checkbox("Remembered places", marks.memories,
             "Where each group met danger, was hurt or fed, and found cover");
    checkbox("Beds and water", marks.needs,
             "Where each group rests and drinks, and the places that the map marks for that");
    checkbox("Behaviours", marks.labels, "The name of the brain row that leads");
    if (ui.session.stage().world().animals().size() > most_marked)
        note(fmt::format("Only the {} nearest are marked.", most_marked));
}

/// `id` is of the one that is chosen, among those that `wanted` picks.
void species_choice(const Map& map, const char* label, std::string& id, std::string_view help,
                    bool (*wanted)(const Species&)) {
    std::vector<std::string> ids;
    for (const Species& species : map.species) {
        if (wanted(species)) ids.push_back(species.id);
    }
    std::ranges::sort(ids);
    std::vector<std::string> names(ids.size());
    std::ranges::transform(ids, names.begin(), [](const std::string& each) { return spoken(each, true); });
    auto chosen = static_cast<std::size_t>(std::ranges::find(ids, id) - ids.begin());
    if (choice(label, chosen, names, help)) id = ids[chosen];
}

void reach_section(UiContext& ui) {
    constexpr LayerButton reach{
        LandLayer::reach, "Walkable ground and ways",
        "Where a species can stand, what part of that it can get to, and by which way"};
    Overlays& overlays = ui.overlays;
    heading("Where it can go");
    layer_buttons(ui, {&reach, 1});
    if (overlays.land != LandLayer::reach) return;
    species_choice(ui.session.stage().map(), "Species", overlays.walking_species,
                   "It goes by its size, and by what it climbs, jumps, wades and swims.",
                   [](const Species& species) { return !species.ambient(); });
    if (const Species* species = ui.session.stage().map().find_species(overlays.walking_species);
        species != nullptr && species->habitat() == Habitat::air)
        note("This is on foot. It flies over what is in its way.");
    if (const WayTest* test = overlays.way()) {
        text(test->verdict, test->way.arrives ? ink::good : ink::error);
    } else {
        note(overlays.way_ends().empty() ? "Click two places to test the way between them."
                                         : "Now click the goal.");
    }
    if (!overlays.way_ends().empty() &&
        button("Clear the way", "The colours go by where its animals are again.", -1))
        overlays.clear_way();
}

void heat_section(UiContext& ui) {
    heading("Heat maps");
    layer_buttons(ui, heat_buttons);
    if (!is_heat(ui.overlays.land)) return;
    Timeline& timeline = ui.session.timeline();
    std::vector<std::string> names{"All animals", "Predators", "Prey"};
    std::vector<CensusFilter> filters{{}, {.type = {Standing::predator}}, {.type = {Standing::prey}}};
    for (const std::uint16_t index : timeline.stage().species_present()) {
        const Species& species = timeline.stage().map().species[index];
        if (species.ambient()) continue;
        names.push_back(spoken(species.id, true));
        filters.push_back({.species = {species.id}});
    }
    const std::string present = describe(timeline.census().filter());
    auto chosen = static_cast<std::size_t>(
        std::ranges::find_if(filters, [&](const CensusFilter& each) { return describe(each) == present; }) -
        filters.begin());
    if (choice("Of", chosen, names, "The animals that are mapped. The maps start again when this changes."))
        ui.report(timeline.restart_census(filters[chosen]));
    note("They build up as time runs, so speed it up to see more.");
}

void placement_section(UiContext& ui) {
    constexpr LayerButton scores{LandLayer::placement, "Scores and rejections",
                                 "Where a species would be given a home if the map gave it none, and why"};
    heading("Placement");
    layer_buttons(ui, {&scores, 1});
    if (ui.overlays.land != LandLayer::placement) return;
    const Map& map = ui.session.stage().map();
    species_choice(map, "For", ui.overlays.placed_species, "The species whose preferences score the land",
                   [](const Species&) { return true; });
    note("Point at the land for its score, or for why it is rejected. Dots are the sites that are weighed.");
    const auto population =
        std::ranges::find(map.wildlife.populations, ui.overlays.placed_species, &Population::species);
    if (population != map.wildlife.populations.end() && !population->spawn_areas.empty())
        note("This map gives the species spawn areas, which are used instead.");
}

void assumed_climate(Overlays& overlays) {
    heading("Climate");
    note("This map has no climate, so these two stand in for one. Woods and shores are wetter.");
    double temperature = overlays.assumed.temperature;
    double moisture = overlays.assumed.moisture;
    bool changed = slider("Temperature", temperature, {-20, 35, "°C", "The year's mean at sea level", 0});
    changed |= slider("Moisture", moisture, {0, 1, "", "Of open land. 1 is 2,000 mm of rain a year."});
    if (!changed) return;
    overlays.assumed = {static_cast<float>(temperature), static_cast<float>(moisture)};
    overlays.remake_biota();
}

void param_fields(UiContext& ui) {
    if (!section("Parameters", "Of the generator")) return;
    ImGui::TreePop();
    note("To try here. They do not change the map.");
    for (const BiotaParam& param : biota_params(ui.overlays.params)) {
        const bool whole = param.key.ends_with("_slots") || param.key.ends_with("_points");
        const bool degrees = param.key.find("temperature") != std::string_view::npos;
        double value = param.value;
        if (!number_field(spoken(param.key, true).c_str(), value,
                          {param.low, param.high, degrees ? "°C" : "", param.meaning, whole ? 0 : 2}))
            continue;
        ui.report(
            set_biota_param(ui.overlays.params, param.key, fmt::format("{:.{}f}", value, whole ? 0 : 2)));
        ui.overlays.remake_biota();
    }
}

void cell_list(const BiotaMap& biota, std::uint32_t cell) {
    const CellLife life = biota.life_in(cell);
    heading(fmt::format("Cell {}, {}: {}", cell % biota.lattice().columns, cell / biota.lattice().columns,
                        spoken(name_of(life.biome))));
    if (life.biome == Biome::water) return note("Biota live on land. Click another cell.");
    note(fmt::format("{:.0f} °C, moisture {:.2f}", life.climate.temperature, life.climate.moisture));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(6), scaled(2)});
    for (const LifeKind kind : {LifeKind::flora, LifeKind::fauna, LifeKind::funga}) {
        const CellLife::Kingdom& kingdom = life.kingdoms[static_cast<std::size_t>(kind)];
        ImGui::Dummy({0, scaled(2)});
        ImGui::PushFont(bold_font());
        meter(spoken(name_of(kind), true), kingdom.density, fmt::format("{:.2f}", kingdom.density), ink::good,
              fmt::format("Its density, 0 to 1. It gives {} points, of which {} are spent.", kingdom.budget,
                          kingdom.spent));
        ImGui::PopFont();
        for (const BiotaLine& line : kingdom.lines) {
            text(line.label);
            tip(fmt::format("{}\nSlots: {}. Points: {}.", line.lineage, line.count, line.points));
        }
        if (kingdom.lines.empty() && biota.has_population()) note("None");
    }
    ImGui::PopStyleVar();
}

}  // namespace

bool is_testing_a_way(const UiContext& ui) {
    return ui.tab == Tab::overlays && ui.overlays.land == LandLayer::reach;
}

void overlays_tab(UiContext& ui) {
    reach_section(ui);
    mark_switches(ui);
    heat_section(ui);
    placement_section(ui);
    heading("Biota");
    layer_buttons(ui, biota_buttons);
    heading("Anchors");
    checkbox("The camera wakes animals", ui.session.camera_wakes,
             "Animals far from every person are dormant, or live as counts. With this on, the spot that the "
             "camera "
             "looks at counts as a person whom they cannot sense. It changes how the run turns out.");
}

void biota_tab(UiContext& ui) {
    Overlays& overlays = ui.overlays;
    const std::optional<std::uint64_t> seed = overlays.biota_seed();
    if (button(seed ? "Generate again###generate" : "Generate biota###generate",
               seed ? fmt::format("This population has the seed {}. The next has another.", *seed)
                    : "Fills each cell with the plants, animals and fungi that its climate can hold",
               -1, !seed)) {
        ui.report(overlays.generate_biota(ui.session));
        step_back(ui);
    }
    layer_buttons(ui, biota_buttons);
    if (!ui.session.stage().map().regions.climate) assumed_climate(overlays);
    param_fields(ui);
    if (!seed) note("Generate biota, and then click a cell to list what lives in it.");
    if (seed && ui.shell->mode() == Mode::edit) note("Cells can be clicked in Watch and in Play.");
    ui.report(overlays.refresh(ui.session));
    if (overlays.biota() != nullptr && overlays.cell) cell_list(*overlays.biota(), *overlays.cell);
}

}  // namespace veld::studio
