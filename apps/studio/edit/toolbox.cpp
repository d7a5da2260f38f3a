// The tools, in their groups, and the options of the one in hand.
#include <algorithm>

#include <SDL_scancode.h>

#include "editing/ranges.h"
#include "editing/species_edits.h"
#include "studio/edit/fields.h"
#include "studio/edit/panels.h"
#include "studio/input_fields.h"
#include "studio/widgets.h"

namespace veld::studio::edit {
namespace {

struct ToolButton {
    const char* name = "";
    const char* help = "";
    ElementKind kind = ElementKind::range;
    const char* what = "";
    char key = 0;
};

constexpr auto life_tools = std::to_array<ToolButton>({
    {"Pasture", "Where a herd of sheep lives", ElementKind::range, "sheep", 'P'},
    {"Wolf range", "Where a pack of wolves lives", ElementKind::range, "wolf", 'O'},
    {"Roost", "Where a flock of birds lives", ElementKind::range, "songbird", 'R'},
    {"Other range", "Where a group of any species lives, and makes up its losses", ElementKind::range, "deer",
     'G'},
    {"Animal", "One animal, or one group, which is not replaced if it dies", ElementKind::group, "deer", 'N'},
    {"Wave", "A pack that is released at a set time. It can raid a place, and come every day",
     ElementKind::wave, "wolf"},
    {"Circuit", "Waypoints that a species goes round", ElementKind::circuit, "zebra"},
    {"Critter", "Small cosmetic life, which appears as the camera comes near", ElementKind::critter,
     "butterfly"},
    {"Waypoint", "A point that critters walk or fly to", ElementKind::waypoint},
    {"Patrol", "A soldier who walks a loop", ElementKind::actor, "soldier", 'T'},
    {"Soldier", "Stands guard, and strikes back", ElementKind::actor, "soldier"},
    {"Civilian", "A weak threat, who runs when bitten", ElementKind::actor, "civilian"},
    {"Player", "Where you start in Play. It stands in for a game's player, and does not strike back",
     ElementKind::actor, "player"},
    {"Campfire", "Some animals keep away from it", ElementKind::actor, "campfire"},
    {"Marker", "Keeps animals near it awake, unseen by them", ElementKind::actor, "marker"},
});

constexpr std::array<const char*, 4> layer_names{"Wildlife", "Critters", "People", "Land"};

Tool tool_of(const ToolButton& button) {
    Tool tool{button.name, ToolUse::place, {button.kind, button.what}};
    tool.route = tool.name == "Patrol";
    tool.placing.radius = editing::usual_radius(button.kind, button.what);
    if (const auto* feature =
            button.kind == ElementKind::feature ? editing::find_feature(button.what) : nullptr)
        tool.placing.figure = feature->figure;
    return tool;
}

std::string refusal_of(const EditorState& editor, ElementKind kind, const std::string& what) {
    return editing::why_not_place(editor.document().texts(), editor.map(), kind, what);
}

std::vector<ToolButton> buttons_of(Layer layer) {
    std::vector<ToolButton> buttons;
    std::ranges::copy_if(life_tools, std::back_inserter(buttons),
                         [&](const ToolButton& button) { return layer_of(button.kind) == layer; });
    return buttons;
}

/// Those that only mark a place for animals, or else those that change the land.
std::vector<ToolButton> feature_buttons(bool places) {
    std::vector<ToolButton> buttons;
    for (const editing::FeatureStock& feature : editing::feature_stock()) {
        if (editing::marks_a_place(feature.kind) == places)
            buttons.push_back({feature.name, feature.meaning, ElementKind::feature, feature.name});
    }
    return buttons;
}

void tool_group(EditorState& editor, const char* name, const std::vector<ToolButton>& buttons, int columns) {
    heading(name);
    const float width = share_of_line(columns);
    int column = 0;
    for (const ToolButton& each : buttons) {
        if (column++ % columns != 0) ImGui::SameLine();
        const std::string refusal = refusal_of(editor, each.kind, each.what);
        std::string help = sentence(each.help) + (refusal.empty() ? "" : "\n" + refusal);
        if (each.key != 0) help += std::string("\nKey: ") + each.key;
        ImGui::BeginDisabled(!refusal.empty());
        if (button(each.name, help, width, editor.tool.name == each.name)) editor.take_up(tool_of(each));
        ImGui::EndDisabled();
    }
}

void new_species_button(EditorState& editor, float width) {
    ImGui::SameLine();
    const std::string refusal = editing::why_not_edit_species(editor.document().texts());
    ImGui::BeginDisabled(!refusal.empty());
    if (button("New species...", "Makes a species of your own by copying one.\n" + refusal, width))
        editor.wants_new_species = true;
    ImGui::EndDisabled();
}

void species_list(EditorState& editor) {
    editing::Placing& placing = editor.tool.placing;
    heading("Species");
    if (!ImGui::BeginTable("species", 2)) return;
    for (const Species* species : listed_species(editor.map())) {
        if (!refusal_of(editor, placing.kind, species->id).empty()) continue;
        ImGui::TableNextColumn();
        swatch(species->colour);
        if (list_line(editing::in_words(species->id), species->id == placing.what, species->description))
            placing.what = species->id;
    }
    ImGui::EndTable();
}

void shape_choice(EditorState& editor) {
    constexpr std::array figures{Figure::disc, Figure::ellipse, Figure::rect, Figure::polygon};
    const std::array<std::string, 4> names{"Circle", "Oval", "Rectangle", "Outline"};
    editing::Placing& placing = editor.tool.placing;
    auto chosen = static_cast<std::size_t>(std::ranges::find(figures, placing.figure) - figures.begin());
    // A hill is round.
    const std::size_t offered = placing.what == "Hill" ? 2 : names.size();
    if (!choice("Shape", chosen, std::span(names).first(offered), "An outline is drawn corner by corner."))
        return;
    placing.figure = figures[chosen];
    placing.points.clear();
}

}  // namespace

void toolbox(EditorState& editor) {
    const float half = share_of_line(2);
    if (button("Select", "Pick, drag and resize things.\nKey: V", half, editor.tool.use == ToolUse::select))
        editor.take_up({});
    ImGui::SameLine();
    if (button("Erase", "Click things to erase them.\nKey: X", half, editor.tool.use == ToolUse::erase))
        editor.take_up({"Erase", ToolUse::erase});
    tool_group(editor, "Wildlife", buttons_of(Layer::wildlife), 2);
    new_species_button(editor, half);
    tool_group(editor, "Land", feature_buttons(false), 3);
    tool_group(editor, "Places", feature_buttons(true), 3);
    tool_group(editor, "People", buttons_of(Layer::people), 3);
    tool_group(editor, "Critters", buttons_of(Layer::critters), 2);

    heading("Snap");
    checkbox("To lines", editor.snapping.to_lines,
             "Points land on the corners and the lines of walls, roads and rivers.");
    ImGui::SameLine(half + 2 * ImGui::GetStyle().ItemSpacing.x);
    checkbox("To a grid", editor.snapping.to_grid, "What is placed or dragged lands on its crossings.");
    if (editor.snapping.to_grid)
        number_field("Grid", editor.snapping.step, {0.1, 100, "m", "Between its lines.", 1});

    heading("Layers");
    for (std::size_t layer = 0; layer < layer_names.size(); ++layer) {
        if (layer % 2 != 0) ImGui::SameLine(half + 2 * ImGui::GetStyle().ItemSpacing.x);
        checkbox(layer_names[layer], editor.layers[layer], "Whether these are outlined, and can be picked.");
    }
}

void tool_keys(EditorState& editor) {
    if (pressed(SDL_SCANCODE_V)) editor.take_up({});
    if (pressed(SDL_SCANCODE_X)) editor.take_up({"Erase", ToolUse::erase});
    for (const ToolButton& each : life_tools) {
        if (each.key != 0 && pressed(SDL_SCANCODE_A + each.key - 'A') &&
            refusal_of(editor, each.kind, each.what).empty())
            editor.take_up(tool_of(each));
    }
}

Tool range_tool(const std::string& species) {
    return tool_of({"Other range", "", ElementKind::range, species.c_str()});
}

void put_down(EditorState& editor, const editing::Placing& placing) {
    editor.apply_and_select("Place " + editor.tool.name,
                            [placing](Draft& draft) { return editing::place(draft, placing); });
    if (editor.map().find_species(placing.what) != nullptr) editor.species = placing.what;
    editor.tool.placing.points.clear();
    if (!editor.keeps_tool && !ImGui::GetIO().KeyShift) editor.tool = {};
}

void finish_points(EditorState& editor) {
    if (editor.tool.placing.points.size() >= editor.tool.least_points())
        put_down(editor, editor.tool.placing);
}

std::string tool_hint(const Tool& tool) {
    if (tool.use == ToolUse::erase) return "Click what you want to erase.";
    if (tool.name == "Gate" && tool.placing.points.empty())
        return "Click a wall or a fence, or else each end.";
    if (tool.most_points() == 2) return "Click each end.";
    if (tool.by_points()) return "Click each point. Double-click the last, or click the first to close it.";
    return tool.placing.radius > 0 ? "Click to place it, or drag to size it." : "Click to place it.";
}

void tool_options(EditorState& editor) {
    editing::Placing& placing = editor.tool.placing;
    const Species* species = editor.map().find_species(placing.what);
    title(placing.kind == ElementKind::range && species != nullptr ? editing::range_name(*species)
                                                                   : editor.tool.name);
    note(tool_hint(editor.tool));
    const float width_of_button = editor.tool.by_points() ? share_of_line(2) : -1;
    if (editor.tool.by_points()) {
        ImGui::BeginDisabled(placing.points.size() < editor.tool.least_points());
        const bool finished =
            button("Finish", "Places it with the points that it has.\nKey: Enter", width_of_button);
        ImGui::EndDisabled();
        if (finished) return finish_points(editor);
        ImGui::SameLine();
    }
    if (button("Put the tool down", "Key: Esc", width_of_button)) return editor.take_up({});
    checkbox("Place several", editor.keeps_tool, "Keeps the tool in hand, as holding Shift does.");
    const bool area = placing.kind == ElementKind::feature && placing.figure != Figure::line;
    if (area && !editor.document().texts().iron()) shape_choice(editor);
    if (placing.figure == Figure::line) {
        double width = 2 * placing.radius;
        if (number_field("Width", width, {0.1, 200, "m", "Of the line.", 1})) placing.radius = width / 2;
    } else if (placing.radius > 0 && placing.figure != Figure::polygon) {
        number_field("Radius", placing.radius,
                     {0.5, editing::most_range_radius, "m", "Of one that is placed by a click.", 1});
    }
    if (species != nullptr && layer_of(placing.kind) <= Layer::critters) species_list(editor);
}

}  // namespace veld::studio::edit
