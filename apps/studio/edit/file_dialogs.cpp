// The dialogs about files, of which one is open at a time, and the banner about what is on disk.
#include <array>
#include <utility>

#include <fmt/format.h>

#include "editing/paths.h"
#include "studio/edit/file_menu.h"
#include "studio/input_fields.h"
#include "studio/widgets.h"

namespace veld::studio::edit {
namespace {

std::string time_ago(std::int64_t seconds) {
    constexpr std::int64_t minute = 60;
    constexpr std::int64_t hour = 60 * minute;
    constexpr std::int64_t day = 24 * hour;
    if (seconds < 2 * minute) return "a moment ago";
    if (seconds < 2 * hour) return fmt::format("{} minutes ago", seconds / minute);
    return seconds < 2 * day ? fmt::format("{} hours ago", seconds / hour)
                             : fmt::format("{} days ago", seconds / day);
}

std::string conflict_in(const editing::MapDocument& document) {
    const std::string file = document.conflicts().empty() ? document.path() : document.conflicts().front();
    return "Another program has changed " + editing::file_name(file) +
           ", and you have unsaved changes to it too.";
}

}  // namespace

void FileMenu::new_map_dialog() {
    using editing::LandFrom;
    const std::array<std::string, 3> lands{"Flat", "From a heightmap (PNG)", "From a mesh (OBJ)"};
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    text_field("Name", plan_.name, "For people.");
    auto land = static_cast<std::size_t>(plan_.land);
    if (choice("Land", land, lands, "What the animals walk on.")) begin_new(static_cast<LandFrom>(land));
    if (plan_.land != LandFrom::nothing) {
        field_label("File");
        if (button((editing::file_name(plan_.file) + "###file").c_str(),
                   plan_.file + "\nClick to choose another.", -1))
            browse(Dialog::land_file);
    }
    land_form_.draw(plan_);
    if (!plan_problem_.empty()) text(plan_problem_, ink::error);
    const Reply reply = dialog_buttons({"Create", "Opens the new map."});
    if (reply == Reply::cancel) show(Dialog::none);
    if (reply != Reply::yes) return;
    Result<editing::MapDocument> made = editing::make_map(plan_);
    if (!made) {
        plan_problem_ = sentence(made.error().message);
        return;
    }
    adopt(std::move(made), "The map cannot be made.");
}

void FileMenu::browser_dialog() {
    const editing::MapDocument& document = editor_->document();
    if (dialog_ == Dialog::save_as && !document.path().empty() && !document.texts().iron()) {
        checkbox("As a new map", as_new_map_,
                 "Gives it an id of its own. Untick this for the first map's saved games to load with it.");
    }
    const Reply reply = browser_.draw();
    if (reply == Reply::cancel) show(Dialog::none);
    if (reply != Reply::yes) return;
    if (dialog_ == Dialog::land_file) return choose_land(browser_.chosen());
    if (dialog_ != Dialog::save_as) return open(browser_.chosen());
    after_saving(editor_->document().save_as(
        browser_.chosen(), as_new_map_ ? editing::SaveAs::new_map : editing::SaveAs::same_map));
}

void FileMenu::unsaved_dialog() {
    text("Save your changes to " + editor_->document().title() + "?");
    const Reply reply =
        dialog_buttons({"Save", "Saves them, and goes on."}, {"Don't save", "Your changes are lost."});
    if (reply == Reply::yes) return save();
    if (reply != Reply::none) show(Dialog::none);
    if (reply == Reply::other) std::exchange(waiting_, {})();
}

void FileMenu::conflict_dialog() {
    text(conflict_in(editor_->document()));
    const Reply reply =
        dialog_buttons({"Save as...", "Keeps both."}, {"Overwrite", "The other program's changes are lost."});
    if (reply == Reply::yes) browse(Dialog::save_as);
    if (reply == Reply::cancel) show(Dialog::none);
    if (reply != Reply::other) return;
    editor_->document().keep_mine();
    save();
}

void FileMenu::failure_dialog() {
    text(failure_heading_);
    text(failure_, ink::error);
    const Reply reply = after_failure_ == Dialog::save_as
                            ? dialog_buttons({"Save as...", "Saves it somewhere else."},
                                             {"Try again", "Saves it in its own place."})
                            : dialog_buttons({"Open another...", "The map that is open stays until then."},
                                             {}, true, {"Close", "The map that is open stays."});
    if (reply == Reply::yes) browse(after_failure_);
    if (reply == Reply::other) save();
    if (reply == Reply::cancel) show(Dialog::none);
}

void FileMenu::recovery_dialog() {
    const editing::RecoverableWork leftover = leftovers_.front();
    text(fmt::format("The studio ended with unsaved changes to {}, made {}.", leftover.title,
                     time_ago(leftover.seconds_ago)));
    if (!leftover.unsaved.path.empty()) note(leftover.unsaved.path);
    const Reply reply =
        dialog_buttons({"Recover", "Opens the map with those changes. Nothing is written until you save."},
                       {"Discard", "They are lost."}, true, {"Later", "Asks again at the next start."});
    if (reply == Reply::none) return;
    leftovers_.erase(leftovers_.begin());
    show(leftovers_.empty() || reply == Reply::yes ? Dialog::none : Dialog::recovery);
    if (reply == Reply::other) editing::Recovery::dismiss(leftover);
    if (reply != Reply::yes) return;
    adopt(editing::MapDocument::recover(leftover.unsaved),
          "The changes cannot be recovered yet. They are kept.");
    // The old copy goes only once there is a new one.
    if (dialog_ == Dialog::none && recovery_.keep(editor_->document())) editing::Recovery::dismiss(leftover);
}

void FileMenu::banner() {
    editing::MapDocument& document = editor_->document();
    const std::optional<Error> mistake = document.mistake();
    if (!mistake && document.conflicts().empty()) return;
    const Lens& lens = editor_->shell().lens();
    ImGui::SetNextWindowPos({lens.corner.x + lens.size().x / 2, lens.corner.y + lens.size().y - em()},
                            ImGuiCond_Always, {0.5F, 1});
    ImGui::SetNextWindowSize({std::min(em(32), lens.size().x - em(2)), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.8F), em(0.6F)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.4F));
    ImGui::Begin("##disk", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    if (mistake) {
        Error shown = *mistake;
        shown.place.file = editing::file_name(shown.place.file);
        text(describe(shown), ink::error);
        note("The last good version keeps running. The file is read again once it is mended.");
    } else {
        text(conflict_in(document), ink::warning);
        const float half = share_of_line(2);
        if (button("Keep mine", "Saving will replace the other program's changes.", half))
            document.keep_mine();
        ImGui::SameLine();
        const bool theirs = button("Load theirs", "Undo brings your changes back.", half);
        if (const Status taken = theirs ? document.take_theirs() : Status(); !taken)
            editor_->shell().notify(describe(taken.error()), Tone::error);
    }
    ImGui::End();
    ImGui::PopStyleVar(2);
}

void FileMenu::dialogs() {
    struct Form {
        Dialog dialog;
        const char* title;
        float width;
        void (FileMenu::*draw)();
    };
    constexpr std::array forms{
        Form{Dialog::new_map, "New map", 26, &FileMenu::new_map_dialog},
        Form{Dialog::land_file, "Choose the land", 36, &FileMenu::browser_dialog},
        Form{Dialog::model_file, "Choose a model", 36, &FileMenu::browser_dialog},
        Form{Dialog::open, "Open a map", 36, &FileMenu::browser_dialog},
        Form{Dialog::save_as, "Save the map as", 36, &FileMenu::browser_dialog},
        Form{Dialog::unsaved, "Unsaved changes", 26, &FileMenu::unsaved_dialog},
        Form{Dialog::conflict, "Changed on disk", 28, &FileMenu::conflict_dialog},
        Form{Dialog::failure, "Something went wrong", 32, &FileMenu::failure_dialog},
        Form{Dialog::recovery, "Recover unsaved work", 28, &FileMenu::recovery_dialog}};
    banner();
    // One that another opens waits for the next frame, and so for the next key.
    const Dialog due = dialog_;
    for (const Form& form : forms) {
        if (form.dialog == due && !ImGui::IsPopupOpen(form.title)) ImGui::OpenPopup(form.title);
        if (!begin_dialog(form.title, form.width)) continue;
        if (form.dialog == due) (this->*form.draw)();
        if (form.dialog != dialog_) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    if (dialog_ == Dialog::none) waiting_ = {};
}

}  // namespace veld::studio::edit
