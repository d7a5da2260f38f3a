// What the editor's panels share: the open map, what is selected in it, and the tool in hand.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "editing/findings.h"
#include "editing/look_edits.h"
#include "editing/map_document.h"
#include "editing/placing.h"
#include "editing/snapping.h"
#include "studio/shell.h"

namespace veld::studio::edit {

using editing::Draft;
using editing::Element;
using editing::ElementKind;
using editing::Figure;

enum class Layer : std::uint8_t { wildlife, critters, people, land };
[[nodiscard]] Layer layer_of(ElementKind kind);

/// Of the inspector.
enum class Page : std::uint8_t { item, species, map, warnings };

enum class ToolUse : std::uint8_t { select, erase, place };

struct Tool {
    std::string name = "Select";
    ToolUse use = ToolUse::select;
    editing::Placing placing{};  ///< Its points are those that have been clicked so far.
    bool route = false;          ///< Whether an actor is given a way to walk.

    /// Whether it is placed by clicking one point after another.
    [[nodiscard]] bool by_points() const;
    [[nodiscard]] std::size_t least_points() const;
    [[nodiscard]] std::size_t most_points() const;
};

/// One of the library's messages, as it reads by itself.
[[nodiscard]] std::string sentence(std::string message);

using Edit = std::function<void(Draft&)>;

class EditorState {
public:
    EditorState(Shell& shell, editing::MapDocument document);

    Tool tool;
    bool keeps_tool = false;  ///< Whether the tool stays in hand after placing.
    editing::Snapping snapping;
    std::vector<JsonPath> selected;
    std::string species = "sheep";  ///< On the Species page.
    std::array<bool, 4> layers{true, true, true, true};
    Page page = Page::item;
    std::optional<Page> turn_to;            ///< The page that the inspector shows next.
    std::optional<std::size_t> unfold_row;  ///< The row of the brain that is shown open next.
    bool wants_new_species = false;
    editing::RiggedSpecies rigged;  ///< The model that was last added.

    [[nodiscard]] Shell& shell() const { return *shell_; }
    [[nodiscard]] editing::MapDocument& document() { return document_; }
    [[nodiscard]] const editing::MapDocument& document() const { return document_; }
    [[nodiscard]] const Map& map() const { return document_.map(); }
    [[nodiscard]] JsonValue at(const JsonPath& path) const { return document_.texts().at(path); }
    /// Starts another map. If it cannot run, the one that is open stays.
    Status replace(editing::MapDocument document);

    // Edits wait for `settle`, so that a panel never sees the map change while it is drawn.
    /// One step of the history.
    void apply(std::string label, Edit edit);
    /// Edits to one path that follow each other while its control is held are one step.
    void adjust(const JsonPath& path, std::string label, Edit edit);
    /// For an edit that returns the path of what should be selected.
    void apply_and_select(std::string label, std::function<JsonPath(Draft&)> edit);
    void travel(bool back);
    /// Takes in what another program has changed.
    void look_at_disk();
    /// Makes the edits, and brings the running world and all that is listed here up to date.
    void settle();

    [[nodiscard]] const std::vector<Element>& elements() const { return elements_; }
    [[nodiscard]] const std::vector<editing::Finding>& findings() const { return findings_; }
    /// Null unless just one thing is selected.
    [[nodiscard]] const Element* selection() const;
    [[nodiscard]] std::vector<Element> all_selected() const;
    [[nodiscard]] bool is_selected(const Element& element) const;
    [[nodiscard]] bool shows(const Element& element) const;
    [[nodiscard]] std::uint32_t colour_of(const Element& element) const;
    /// As `editing::values_of`, but kept until the map changes.
    [[nodiscard]] JsonValue values_of(const std::string& id);

    void take_up(Tool next);
    void select(const Element& element);
    /// Adds it to what is selected, or takes it out.
    void toggle(const Element& element);
    /// Selects it, shows its layer and brings the camera to it.
    void go_to(const Element& element);
    /// Brings the camera to them.
    void show(std::span<const Element> elements);

private:
    struct Pending {
        std::string label;
        Edit edit;
        std::string held{};  ///< The path that a control is adjusting.
    };

    void make(const Pending& pending);
    void follow_with_world();
    void survey(bool announce);

    Shell* shell_;
    editing::MapDocument document_;
    std::vector<Pending> pending_;
    std::string held_;
    std::string last_refusal_;
    std::string undone_species_;  ///< Was on the Species page when it went, and is again if it comes back.
    std::vector<Element> elements_;
    std::vector<editing::Finding> findings_;
    std::map<std::string, JsonValue> values_;
    // The document's revisions that the elements and the findings are of.
    std::uint64_t traced_ = 0;
    std::uint64_t surveyed_ = 0;
};

}  // namespace veld::studio::edit
