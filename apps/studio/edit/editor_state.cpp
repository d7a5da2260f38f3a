// Carries edits to the document, and the document to the running world.
#include "studio/edit/editor_state.h"

#include <algorithm>
#include <utility>

#include "editing/arranging.h"
#include "editing/species_edits.h"
#include "studio/widgets.h"

namespace veld::studio::edit {

Layer layer_of(ElementKind kind) {
    if (kind == ElementKind::feature) return Layer::land;
    if (kind == ElementKind::actor) return Layer::people;
    return kind == ElementKind::critter || kind == ElementKind::waypoint ? Layer::critters : Layer::wildlife;
}

bool Tool::by_points() const {
    const bool drawn = placing.figure == Figure::line || placing.figure == Figure::polygon;
    return route || placing.kind == ElementKind::circuit || (placing.kind == ElementKind::feature && drawn);
}

std::size_t Tool::least_points() const {
    return placing.figure == Figure::polygon ? 3 : 2;
}

std::size_t Tool::most_points() const {
    return name == "Bridge" || name == "Gate" || name == "Ramp" ? 2 : SIZE_MAX;
}

EditorState::EditorState(Shell& shell, editing::MapDocument document)
    : shell_(&shell), document_(std::move(document)) {}

Status EditorState::replace(editing::MapDocument document) {
    if (Status opened = shell_->open(document.map()); !opened) return opened;
    document_ = std::move(document);
    static_cast<void>(document_.take_change());
    pending_.clear();
    held_.clear();
    selected.clear();
    tool = {};
    survey(false);
    return {};
}

void EditorState::apply(std::string label, Edit edit) {
    pending_.push_back({std::move(label), std::move(edit)});
}

void EditorState::adjust(const JsonPath& path, std::string label, Edit edit) {
    pending_.push_back({std::move(label), std::move(edit), path.written()});
}

void EditorState::apply_and_select(std::string label, std::function<JsonPath(Draft&)> edit) {
    apply(std::move(label), [this, edit = std::move(edit)](Draft& draft) {
        const JsonPath path = edit(draft);
        if (draft.status()) selected = {path};
    });
}

void EditorState::travel(bool back) {
    const editing::History::Step* step = document_.history().next(back);
    if (step == nullptr || document_.in_gesture()) return;
    const std::string label = step->label;
    const Status moved = back ? document_.undo() : document_.redo();
    shell_->notify(moved ? (back ? "Undone: " : "Redone: ") + label : describe(moved.error()),
                   moved ? Tone::plain : Tone::error);
    const std::vector<Element> before = elements_;
    survey(false);
    // A path may now lead to a neighbour of what it led to.
    if (!std::ranges::equal(before, elements_, {}, &Element::label, &Element::label)) selected.clear();
}

void EditorState::look_at_disk() {
    if (!document_.look_at_disk()) return;
    shell_->notify("Reloaded what changed on disk.", Tone::good);
    selected.clear();
}

void EditorState::make(const Pending& pending) {
    if (pending.held != held_) {
        pending.held.empty() ? document_.end_gesture() : document_.begin_gesture();
        held_ = pending.held;
    }
    const Status made = document_.edit(pending.label, pending.edit);
    // A file's name and line mean nothing for a change that never reached it.
    const std::string refusal =
        made ? "" : describe(Error{{}, made.error().message, {{}, 0, made.error().place.key}});
    if (!made && (refusal != last_refusal_ || !document_.in_gesture())) shell_->notify(refusal, Tone::error);
    last_refusal_ = refusal;
}

void EditorState::follow_with_world() {
    const editing::Change change = document_.take_change();
    if (change == editing::Change::none || change == editing::Change::map) return;
    if (change == editing::Change::species && shell_->reload_species(map())) return;
    if (const Status started = shell_->rebuild(map()); !started)
        shell_->notify("The map cannot run as it is now: " + describe(started.error()), Tone::error);
}

void EditorState::survey(bool announce) {
    if (std::exchange(traced_, document_.revision()) != document_.revision()) {
        std::vector<Element> traced = editing::elements_of(document_.texts(), map());
        // Derived ranges take too long to find again at each step of a drag.
        for (Element& old : elements_) {
            if (old.derived && document_.in_gesture() && !at(old.path)) traced.push_back(std::move(old));
        }
        elements_ = std::move(traced);
        values_.clear();
        if (map().find_species(undone_species_) != nullptr) species = std::exchange(undone_species_, {});
        if (map().find_species(species) == nullptr)
            undone_species_ = std::exchange(species, map().species.front().id);
    }
    if (document_.in_gesture() || std::exchange(surveyed_, traced_) == traced_) return;
    std::erase_if(elements_, [](const Element& element) { return element.derived; });
    for (Element& range : editing::derived_ranges(document_.texts(), map()))
        elements_.push_back(std::move(range));
    const std::vector<editing::Finding> before =
        std::exchange(findings_, editing::findings_of(document_.texts(), map(), elements_));
    const auto fresh = std::ranges::find_if(findings_, [&](const editing::Finding& finding) {
        return std::ranges::none_of(before, [&](const editing::Finding& old) {
            return old.warning.message == finding.warning.message;
        });
    });
    if (announce && fresh != findings_.end()) shell_->notify(sentence(fresh->warning.message), Tone::warning);
}

void EditorState::settle() {
    for (const Pending& pending : std::exchange(pending_, {})) make(pending);
    // A press in the view ends the typing of a value, and begins a gesture of its own.
    if (!held_.empty() && !(ImGui::IsMouseDown(ImGuiMouseButton_Left) && ImGui::IsAnyItemActive())) {
        held_.clear();
        document_.end_gesture();
    }
    for (std::string& told : document_.take_notes()) shell_->notify(std::move(told));
    follow_with_world();
    survey(true);
    shell_->set_title(document_.title(), document_.modified());
}

const Element* EditorState::selection() const {
    const auto found =
        selected.size() == 1 ? std::ranges::find(elements_, selected[0], &Element::path) : elements_.end();
    return found == elements_.end() ? nullptr : &*found;
}

std::vector<Element> EditorState::all_selected() const {
    std::vector<Element> all;
    std::ranges::copy_if(elements_, std::back_inserter(all),
                         [&](const Element& each) { return is_selected(each); });
    return all;
}

bool EditorState::is_selected(const Element& element) const {
    return std::ranges::find(selected, element.path) != selected.end();
}

bool EditorState::shows(const Element& element) const {
    return layers[static_cast<std::size_t>(layer_of(element.kind))];
}

std::uint32_t EditorState::colour_of(const Element& element) const {
    const Species* own = map().find_species(element.species);
    if (own == nullptr) return element.kind == ElementKind::feature ? ink::text : ink::cool;
    // A dark coat would make an outline that cannot be seen, so all are brought up to one brightness.
    constexpr std::uint32_t brightest = 240;
    const std::array parts{own->colour >> 16U & 0xFFU, own->colour >> 8U & 0xFFU, own->colour & 0xFFU};
    const std::uint32_t most = std::ranges::max(parts) + 1;
    std::uint32_t colour = 0;
    for (const std::uint32_t part : parts) colour = colour << 8U | (part + 1) * brightest / most;
    return colour;
}

JsonValue EditorState::values_of(const std::string& id) {
    const Species* found = map().find_species(id);
    if (found != nullptr && !values_.contains(id)) values_[id] = editing::values_of(*found);
    return values_[id];
}

void EditorState::take_up(Tool next) {
    tool = std::move(next);
    if (tool.use != ToolUse::place) return;
    layers[static_cast<std::size_t>(layer_of(tool.placing.kind))] = true;
    selected.clear();
    turn_to = Page::item;
}

void EditorState::select(const Element& element) {
    selected = {element.path};
    if (!element.species.empty()) species = element.species;
}

void EditorState::toggle(const Element& element) {
    if (std::erase(selected, element.path) == 0) selected.push_back(element.path);
}

void EditorState::go_to(const Element& element) {
    tool = {};
    select(element);
    layers[static_cast<std::size_t>(layer_of(element.kind))] = true;
    show({&element, 1});
}

void EditorState::show(std::span<const Element> elements) {
    constexpr double least_shown = 12;
    shell_->look_at(editing::middle_of(elements), std::max(1.5 * editing::extent_of(elements), least_shown));
}

std::string sentence(std::string message) {
    if (!message.empty() && message.front() >= 'a' && message.front() <= 'z') message.front() += 'A' - 'a';
    std::erase(message, '`');
    return message.ends_with('.') || message.ends_with('?') ? message : message + ".";
}

}  // namespace veld::studio::edit
