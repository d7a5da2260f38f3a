// New, Open, Save and Quit, and watching the disk.
#include "studio/edit/file_menu.h"

#include <utility>

#include <SDL_scancode.h>

#include "editing/paths.h"
#include "editing/recent_files.h"
#include "editing/species_edits.h"
#include "studio/widgets.h"
#include "veld/authoring.h"

namespace veld::studio::edit {
namespace {

using editing::LandFrom;
using editing::MapDocument;

}  // namespace

FileMenu::FileMenu(EditorState& editor, std::string folder)
    : editor_(&editor), folder_(std::move(folder)), recovery_(folder_) {}

Status FileMenu::start(const std::string& name) {
    const bool no_map = editing::land_in(name) != LandFrom::nothing || editing::is_model_file(name);
    Result<MapDocument> document = no_map ? editing::make_map({}) : MapDocument::open(name);
    if (!document) return document.error();
    if (Status started = editor_->replace(*std::move(document)); !started) return started;
    if (const std::string& path = editor_->document().path(); !path.empty())
        static_cast<void>(editing::note_recent_file(folder_, path));
    leftovers_ = recovery_.leftovers();
    if (!leftovers_.empty()) show(Dialog::recovery);
    if (no_map) open(name);
    return {};
}

void FileMenu::fail(std::string heading, const Error& error, Dialog instead) {
    failure_heading_ = std::move(heading);
    failure_ = describe(error);
    after_failure_ = instead;
    show(Dialog::failure);
}

void FileMenu::once_safe(std::function<void()> action) {
    editor_->document().end_gesture();
    show(editor_->document().modified() ? Dialog::unsaved : Dialog::none);
    waiting_ = std::move(action);
    if (dialog_ == Dialog::none) std::exchange(waiting_, {})();
}

void FileMenu::adopt(Result<MapDocument> document, const std::string& heading) {
    if (!document) return fail(heading, document.error(), Dialog::open);
    once_safe([this, heading, next = *std::move(document)] {
        if (const Status started = editor_->replace(next); !started)
            return fail(heading, started.error(), Dialog::open);
        if (!next.path().empty()) static_cast<void>(editing::note_recent_file(folder_, next.path()));
        // An empty map has nothing to watch.
        if (next.modified() || editor_->elements().empty()) editor_->shell().set_mode(Mode::edit);
    });
}

void FileMenu::open(const std::string& name) {
    if (editing::land_in(name) != LandFrom::nothing) return choose_land(name);
    if (editing::is_model_file(name)) return add_model(name);
    if (const Result<std::string> bytes = read_file(name); !bytes || !is_species_file(*bytes))
        return adopt(MapDocument::open(name), "The map cannot be opened.");
    show(Dialog::none);
    editor_->apply("Add " + editing::file_name(name), [editor = editor_, name](Draft& draft) {
        editor->species = editing::add_species_file(draft, name);
        editor->turn_to = Page::species;
        draft.note("The map now has the species " + to_json(editor->species) + ".");
    });
    editor_->shell().set_mode(Mode::edit);
}

void FileMenu::add_model(const std::string& file) {
    editing::RiggedSpecies rigged;
    const Status added = editor_->document().edit(
        "Add " + editing::file_name(file), [&](Draft& draft) { rigged = editing::add_model(draft, file); });
    if (!added) return fail("The model cannot be added.", added.error(), Dialog::model_file);
    show(Dialog::none);
    editor_->species = rigged.id;
    editor_->rigged = std::move(rigged);
    editor_->turn_to = Page::species;
    editor_->shell().set_mode(Mode::edit);
}

void FileMenu::quit() {
    once_safe([this] {
        recovery_.discard();
        quitting_ = true;
        editor_->shell().quit();
    });
}

void FileMenu::begin_new(LandFrom land) {
    plan_ = {land};
    plan_problem_.clear();
    land == LandFrom::nothing ? show(Dialog::new_map) : browse(Dialog::land_file);
}

void FileMenu::choose_land(const std::string& file) {
    const Result<editing::NewMap> plan = editing::plan_from(file);
    plan_.land = editing::land_in(file);
    if (!plan) return fail("A map cannot be made from this file.", plan.error(), Dialog::land_file);
    plan_ = *plan;
    plan_problem_.clear();
    show(Dialog::new_map);
}

void FileMenu::browse(Dialog dialog) {
    const MapDocument& document = editor_->document();
    const std::vector<std::string> recent = editing::recent_files(folder_);
    std::string folder = path_beside(document.texts().home, "");
    // A map with no file, and no file of land, has no folder of its own.
    if (document.path().empty() && !editor_->at("heightmap") && !editor_->at("navmesh"))
        folder = !browser_.folder().empty() ? browser_.folder()
                 : recent.empty()           ? folder
                                            : path_beside(recent[0], "");
    const std::string name =
        document.path().empty() ? editing::species_id_from(document.title()) + ".json" : document.title();
    const char* land = plan_.land == LandFrom::mesh ? ".obj" : ".png";
    const bool saving = dialog == Dialog::save_as;
    // After a failed write, Save As is only a way to keep the work.
    as_new_map_ = dialog_ != Dialog::failure || document.path().empty();
    browser_.begin(folder + (saving ? name : ""),
                   dialog == Dialog::land_file    ? land
                   : dialog == Dialog::model_file ? ".glb"
                                                  : ".json",
                   saving);
    show(dialog);
}

void FileMenu::save() {
    if (editor_->document().path().empty()) return browse(Dialog::save_as);
    after_saving(editor_->document().save());
}

void FileMenu::after_saving(const Status& status) {
    if (!status && status.error().code == ErrorCode::mismatch) return show(Dialog::conflict);
    if (!status)
        return fail("The map was not saved. Your work is still here.", status.error(), Dialog::save_as);
    show(Dialog::none);
    static_cast<void>(editing::note_recent_file(folder_, editor_->document().path()));
    editor_->shell().notify("Saved " + editor_->document().title(), Tone::good);
    if (waiting_) std::exchange(waiting_, {})();
}

void FileMenu::menu() {
    if (!begin_menu("File")) return;
    if (menu_item("New map...", "Ctrl+N", "Flat land, with no animals yet.")) begin_new(LandFrom::nothing);
    if (menu_item("New from a heightmap...", nullptr, "Land from a grey PNG image."))
        begin_new(LandFrom::heightmap);
    if (menu_item("New from a mesh...", nullptr, "Ground from an OBJ file.")) begin_new(LandFrom::mesh);
    ImGui::Separator();
    if (menu_item("Open...", "Ctrl+O",
                  "A Veld or Standard of Iron map. You can also drop one on the window."))
        browse(Dialog::open);
    if (begin_menu("Open recent")) {
        const std::vector<std::string> recent = editing::recent_files(folder_);
        if (recent.empty()) menu_item("None yet", nullptr, "", false);
        for (const std::string& path : recent) {
            ImGui::PushID(path.c_str());
            if (menu_item(editing::file_name(path).c_str(), nullptr, path)) open(path);
            ImGui::PopID();
        }
        ImGui::EndMenu();
    }
    if (menu_item("Add a model...", nullptr,
                  "Rigs a .glb file, and makes a species of it. You can also drop one on the window.",
                  !editor_->document().texts().iron()))
        browse(Dialog::model_file);
    ImGui::Separator();
    if (menu_item("Save", "Ctrl+S", "Writes only what you have changed.")) save();
    if (menu_item("Save as...", "Ctrl+Shift+S", "The files that the map uses are still found from there."))
        browse(Dialog::save_as);
    ImGui::Separator();
    if (menu_item("Quit", "Ctrl+Q", "Asks first if there is unsaved work.")) quit();
    ImGui::EndMenu();
}

void FileMenu::shortcuts() {
    if (pressed(SDL_SCANCODE_N, true)) begin_new(LandFrom::nothing);
    if (pressed(SDL_SCANCODE_O, true)) browse(Dialog::open);
    if (pressed(SDL_SCANCODE_S, true)) save();
    if (pressed(SDL_SCANCODE_S, true, true)) browse(Dialog::save_as);
    if (pressed(SDL_SCANCODE_Q, true)) quit();
}

void FileMenu::keep_watch() {
    constexpr double seconds_between_looks = 0.5;
    if (quitting_) return;
    if (const Status kept = recovery_.keep(editor_->document()); !kept)
        editor_->shell().notify("A crash would lose your unsaved work. " + describe(kept.error()),
                                Tone::warning);
    // A drag or a field may be holding on to the map as it is.
    if (ImGui::GetTime() < next_look_ || ImGui::IsAnyMouseDown()) return;
    next_look_ = ImGui::GetTime() + seconds_between_looks;
    editor_->look_at_disk();
}

}  // namespace veld::studio::edit
