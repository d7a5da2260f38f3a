// The inspector's pages about the selection, the map and its warnings.
#include <algorithm>

#include <fmt/format.h>

#include "editing/paths.h"
#include "editing/ranges.h"
#include "editing/shaping.h"
#include "editing/species_edits.h"
#include "editing/tables.h"
#include "studio/control_list.h"
#include "studio/edit/fields.h"
#include "studio/edit/panels.h"
#include "studio/edit/selection.h"
#include "studio/input_fields.h"

namespace veld::studio::edit {
namespace {

/// Whether a key that a feature lacks would do anything for its kind.
bool suits_feature(const std::string& key, const JsonValue& feature) {
    const std::string kind = feature["kind"].text();
    if (key == "name") return true;
    if (key == "dig") return kind == "water";
    if (kind == "water" && !feature["dig"].flag(true)) return key == "height";
    if (key == "height")
        return !editing::marks_a_place(kind) &&
               !is_one_of(kind, {"forest", "road", "water", "keep_out", "block", "ramp"});
    if (key == "edge") return is_one_of(kind, {"water", "raise", "level", "ramp"});
    if (key == "depth") return kind == "water";
    if (key == "crown") return kind == "hill";
    if (key == "rotation") return static_cast<bool>(feature["ellipse"]);
    return kind == "gate";
}

/// The keys that the handles and the fields above do not already stand for.
void own_fields(EditorState& editor, const Element& element) {
    const Scope scope{element.path, editor.at(element.path)};
    table_fields(editor, scope, editing::table_named(element.table), [&](const SettingInfo& setting) {
        const std::string& key = setting.key;
        if (is_one_of(key, {"x", "z", "radius", "species", "circle", "ellipse", "rect", "polygon", "line",
                            "width", "path", "circuit"}))
            return false;
        if (scope.own[key]) return true;
        if (element.table == "feature") return suits_feature(key, scope.own);
        return element.table != "iron";
    });
}

void group_fields(EditorState& editor, const Element& element) {
    const Scope scope{element.path, editor.at(element.path), editor.values_of(element.species)};
    const auto is_inherited = [](const SettingInfo& setting) {
        return editing::table_named("species").find(setting.key) != nullptr &&
               !is_one_of(setting.key, {"respawn", "tags"});
    };
    table_fields(editor, {scope.path, scope.own}, editing::table_named("group"),
                 [&](const SettingInfo& setting) {
                     return !is_inherited(setting) &&
                            !is_one_of(setting.key, {"x", "z", "radius", "species", "circuit"});
                 });
    heading("Unlike its species");
    table_fields(editor, scope, editing::table_named("group"), is_inherited);
}

void population_fields(EditorState& editor, const Element& element) {
    const Population* population = editing::find_population(editor.map(), element.species);
    Result<JsonFile> usual = JsonFile::parse(editor.values_of(element.species).json());
    if (population == nullptr || !usual || !usual->set("groups", to_json(population->stocking.groups)))
        return;
    const Species& species = *editor.map().find_species(element.species);
    const JsonPath path = element.path.part(0, 2);
    heading(editing::in_words(species.id) + " population");
    const auto shown = [&](const SettingInfo& setting) {
        const std::string& key = setting.key;
        if (key.starts_with("flyover")) return species.flight.has_value();
        if (key == "flight_height") return species.habitat() == Habitat::air;
        if (is_one_of(key, {"cap", "counted", "roaming"})) return !species.ambient();
        return !setting.list;
    };
    // How many there are, then how they behave, and last what few maps need.
    const auto rank = [](const std::string& key) {
        return key == "enabled" || key.starts_with("group")    ? 0
               : is_one_of(key, {"cap", "counted", "roaming"}) ? 2
                                                               : 1;
    };
    for (const int turn : {0, 1, 2}) {
        table_fields(editor, {path, editor.at(path), usual->root()}, editing::table_named("population"),
                     [&](const SettingInfo& setting) { return shown(setting) && rank(setting.key) == turn; });
    }
}

void position_fields(EditorState& editor, const Element& element) {
    const Vec2 was = element.points.size() == 1 ? element.points.front() : element.centre();
    const double unit = editor.map().unit;
    Vec2 now = was;
    const Quantity coordinate{-1e6, 1e6, "m",
                              unit == 1 ? "Of its middle." : "Of its middle. The file has it in cells.", 1};
    const bool along_x = number_field("X", now.x, coordinate);
    if (!number_field("Z", now.z, coordinate) && !along_x) return;
    editor.adjust(element.path / (along_x ? "x" : "z"), "Move " + element.label,
                  [path = element.path, now](Draft& draft) {
                      // While the field is held, each edit starts again from where the element was.
                      std::vector<Element> all = editing::elements_of(draft.texts(), draft.map());
                      if (!draft.at(path)) all = editing::derived_ranges(draft.texts(), draft.map());
                      const auto found = std::ranges::find(all, path, &Element::path);
                      if (found != all.end())
                          editing::move_element(draft, *found,
                                                {now.x - found->centre().x, now.z - found->centre().z});
                  });
}

void order_buttons(EditorState& editor, const Element& element) {
    const std::size_t index = element.index();
    const std::size_t count = editor.at(element.path.parent()).children().size();
    const float half = share_of_line(2);
    for (const bool earlier : {true, false}) {
        if (!earlier) ImGui::SameLine();
        ImGui::BeginDisabled(earlier ? index == 0 : index + 1 == count);
        if (button(earlier ? "Apply first" : "Apply last",
                   "Features apply in order, and a later one lies on top.", half)) {
            editor.apply_and_select("Reorder " + element.label,
                                    [=, list = element.path.parent()](Draft& draft) {
                                        draft.move(list, index, earlier ? 0 : count - 1);
                                        return list / (earlier ? 0 : count - 1);
                                    });
        }
        ImGui::EndDisabled();
    }
}

void cautions(EditorState& editor, const Element& element) {
    if (element.derived) note("Veld chose this place. It is written into the map once you change it.");
    for (const editing::Finding& finding : editor.findings()) {
        if (finding.element && finding.element->path == element.path)
            text(sentence(finding.warning.message), ink::warning);
    }
    if (element.idle.empty()) return;
    text(element.idle, ink::warning);
    if (element.kind == ElementKind::range) {
        if (button("Have a group live here", "Changes the population so that this range is used.", -1)) {
            editor.apply("Use " + element.label, [element](Draft& draft) {
                editing::put_range_to_use(draft, element.species, element.index());
            });
        }
    } else if (!editor.document().texts().iron() &&
               button("Add a circuit row", "Puts one in the species' brain.", -1)) {
        editor.apply("Add a row",
                     [id = element.species](Draft& draft) { editing::add_row(draft, id, 0, "circuit"); });
    }
}

void several_page(EditorState& editor) {
    const std::vector<Element> selected = editor.all_selected();
    std::map<std::string, int> counts;
    for (const Element& element : selected) ++counts[element.label];
    title(label_of(selected));
    selection_buttons(editor);
    for (const auto& [label, count] : counts) fact(label, std::to_string(count));
    note("Drag any of them to move them all.");
}

void item_page(EditorState& editor) {
    if (editor.tool.use == ToolUse::place) return tool_options(editor);
    if (editor.selected.size() > 1) return several_page(editor);
    const Element* element = editor.selection();
    if (element == nullptr) {
        title("Nothing is selected");
        note("Click something on the map to change it, or take a tool on the left to place something new.");
        note("Drag a box on open ground to select several things.");
        note("The world starts again after each change, so that you see what it does.");
        return;
    }
    title(element->label);
    selection_buttons(editor);
    cautions(editor, *element);
    species_and_radius(editor, *element);
    position_fields(editor, *element);
    if (element->kind == ElementKind::wave) {
        wave_fields(editor, *element);
    } else {
        element->kind == ElementKind::group ? group_fields(editor, *element) : own_fields(editor, *element);
    }
    if (element->table == "feature") order_buttons(editor, *element);
    if (element->path.within("wildlife")) population_fields(editor, *element);
}

void map_page(EditorState& editor) {
    const bool iron = editor.document().texts().iron();
    title(editor.map().name);
    note(editor.document().path().empty() ? "It has not been saved yet." : editor.document().path());
    if (iron) note("A Standard of Iron map. It is saved in that format.");
    const Scope root{{}, editor.at({})};
    table_fields(editor, root, editing::table_named("map"), [&](const SettingInfo& setting) {
        if (iron || is_one_of(setting.key, {"name", "description"}))
            return is_one_of(setting.key, {"name", "description"});
        if (is_one_of(setting.key, {"size", "origin", "cell", "sea_level"})) return !editor.map().ground;
        return is_one_of(setting.key, {"scenery", "heightmap", "navmesh", "clock", "weather", "forage",
                                       "signs", "regions"});
    });
    if (!section("Wildlife", "What all populations share")) return;
    table_fields(editor, root.inside("wildlife"), editing::table_named("wildlife"),
                 [](const SettingInfo& setting) { return setting.kind != SettingKind::object; });
    ImGui::TreePop();
}

void warnings_page(EditorState& editor) {
    if (editor.findings().empty()) return text("Nothing looks wrong with this map.", ink::good);
    for (const editing::Finding& finding : editor.findings()) {
        const Place& place = finding.warning.place;
        ImGui::PushID(&finding);
        const std::string about = finding.element            ? finding.element->label
                                  : !finding.species.empty() ? editing::in_words(finding.species)
                                                             : "The map";
        const std::string where =
            fmt::format("{}, line {}: {}", editing::file_name(place.file), place.line, place.key);
        if (button(about.c_str(), "Goes to it.\n" + where, -1)) {
            if (finding.element) editor.go_to(*finding.element);
            if (!finding.species.empty()) editor.species = finding.species;
            if (!finding.element) editor.turn_to = finding.species.empty() ? Page::map : Page::species;
        }
        text(sentence(finding.warning.message), ink::warning);
        if (!finding.element) note(where);
        ImGui::Spacing();
        ImGui::PopID();
    }
}

}  // namespace

void species_and_radius(EditorState& editor, const Element& element) {
    const auto refusal = [&](const std::string& id) {
        return editing::why_not_place(editor.document().texts(), editor.map(), element.kind, id);
    };
    if (std::string id = element.species;
        !id.empty() && species_field(editor, "Species", id, "Which lives here.", refusal)) {
        editor.species = id;
        editor.apply_and_select("Change species", [element, id](Draft& draft) {
            return editing::change_species(draft, element, id);
        });
    }
    const double across = element.figure == Figure::line ? 2 : 1;
    for (std::size_t axis = 0; axis < element.measures.size(); ++axis) {
        const editing::Measure& measure = element.measures[axis];
        const char* label = across > 1                     ? "Width"
                            : element.measures.size() == 1 ? "Radius"
                            : axis == 0                    ? "X radius"
                                                           : "Z radius";
        const char* help =
            element.species.empty() ? "Its size." : "Of the disc in which the group makes its home.";
        double size = across * (axis == 0 ? element.radii.x : element.radii.z);
        if (!number_field(label, size, {across * measure.low, across * measure.high, "m", help, 1})) continue;
        editor.adjust(measure.path, "Resize " + element.label,
                      [=](Draft& draft) { editing::resize_element(draft, element, axis, size / across); });
    }
}

void inspector(EditorState& editor, Outliner& outliner) {
    const std::optional<Page> wanted = std::exchange(editor.turn_to, std::nullopt);
    const auto page = [&](Page which, const std::string& name, const char* help, void (*draw)(EditorState&)) {
        const bool alarming = which == Page::warnings && !editor.findings().empty();
        ImGui::PushStyleColor(ImGuiCol_Text, paint(alarming ? ink::warning : ink::text));
        const bool open =
            ImGui::BeginTabItem(name.c_str(), nullptr, which == wanted ? ImGuiTabItemFlags_SetSelected : 0);
        ImGui::PopStyleColor();
        list_control("page", shown_part(name), open);
        tip(help);
        if (!open) return;
        editor.page = which;
        if (which == Page::item && editor.tool.use != ToolUse::place) outliner.draw(editor);
        // The tabs stay while a page scrolls.
        ImGui::BeginChild("page");
        draw(editor);
        ImGui::EndChild();
        ImGui::EndTabItem();
    };
    if (!ImGui::BeginTabBar("pages")) return;
    const std::size_t warnings = editor.findings().size();
    page(Page::item, "Item", "All that is on the map and what is selected, or the tool in hand.", item_page);
    page(Page::species, "Species", "A species' brain and values.", species_page);
    page(Page::map, "Map", "Its name, its size, its scenery, its clock, its weather and its signs.",
         map_page);
    page(Page::warnings, (warnings == 0 ? "Warnings" : fmt::format("Warnings {}", warnings)) + "###warnings",
         "Likely mistakes, as veld check finds them.", warnings_page);
    ImGui::EndTabBar();
}

}  // namespace veld::studio::edit
