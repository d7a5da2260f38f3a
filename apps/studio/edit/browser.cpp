// One folder at a time, with a field that also takes a whole path.
#include "studio/edit/browser.h"

#include <algorithm>
#include <cstdlib>

#ifdef _WIN32
#include <direct.h>
#include <io.h>
#endif

#include <SDL_stdinc.h>

#include "editing/paths.h"
#include "studio/control_list.h"
#include "studio/input_fields.h"
#include "studio/window/fallback_fonts.h"

namespace veld::studio::edit {
namespace {

std::string home_folder() {
    for (const char* variable : {"USERPROFILE", "HOME"}) {
        if (const char* value = SDL_getenv(variable); value != nullptr && editing::is_folder(value))
            return value;
    }
    return ".";
}

bool is_hidden(const std::string& path) {
#ifdef _WIN32
    _wfinddata64_t found{};
    if (const intptr_t search = _wfindfirst64(editing::native_path(path).c_str(), &found); search != -1) {
        _findclose(search);
        if ((found.attrib & _A_HIDDEN) != 0) return true;
    }
#endif
    return editing::file_name(path).starts_with('.');
}

/// What was typed, as a path. Explorer's "Copy as path" puts one in quotes.
std::string typed_path(std::string name) {
    if (name.size() > 2 && name.starts_with('"') && name.ends_with('"'))
        name = name.substr(1, name.size() - 2);
    return name.starts_with("~/") || name.starts_with("~\\") ? home_folder() + name.substr(1) : name;
}

}  // namespace

void Browser::begin(const std::string& start, std::string extension, bool saving) {
    extension_ = std::move(extension);
    saving_ = saving;
    const std::string folder = path_beside(start, ".");
    enter(editing::is_folder(folder) ? folder : ".");
    name_ = editing::file_name(start);
}

void Browser::enter(const std::string& folder) {
    folder_ = editing::full_path(folder + "/");
    if (!folder_.ends_with('/')) folder_ += '/';
    entries_.clear();
    for (const std::string& path : editing::files_in(folder_, &problem_)) {
        const Entry entry{editing::file_name(path), editing::is_folder(path)};
        if ((entry.folder || editing::has_extension(path, extension_)) && !is_hidden(path))
            entries_.push_back(entry);
    }
    request_glyphs(folder_);
    for (const Entry& entry : entries_) request_glyphs(entry.name);
    std::ranges::stable_partition(entries_, &Entry::folder);
    replacing_.clear();
    wants_focus_ = true;
}

void Browser::places() {
    if (button("Up", "The folder that this one is in.")) enter(folder_ + "..");
    ImGui::SameLine();
    if (button("Home", "Your own folder.")) enter(home_folder());
#ifdef _WIN32
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(4));
    if (ImGui::BeginCombo("##drive", folder_.substr(0, 2).c_str())) {
        // A bit for each letter. Asking each drive would wait on any that is asleep or disconnected.
        unsigned long drives = _getdrives();
        for (std::string drive = "A:"; drives != 0; drives >>= 1U, ++drive[0]) {
            if ((drives & 1U) != 0 && ImGui::Selectable(drive.c_str())) enter(drive);
        }
        ImGui::EndCombo();
    }
#endif
    ImGui::SameLine();
    note(folder_);
}

bool Browser::listing() {
    std::optional<Entry> opened;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.5F), em(0.4F)});
    ImGui::BeginChild("files", {0, em(14)}, true);
    for (const Entry& entry : entries_) {
        ImGui::PushID(&entry);
        // A name is drawn apart from the control, which would read a `##` in it.
        if (ImGui::Selectable("##entry", entry.name == name_, ImGuiSelectableFlags_AllowDoubleClick)) {
            if (!entry.folder) name_ = entry.name;
            if (entry.folder ? !ImGui::IsMouseDoubleClicked(0) : ImGui::IsMouseDoubleClicked(0))
                opened = entry;
        }
        list_control("line", entry.name);
        ImGui::SameLine(em(0.5F));
        text(entry.name + (entry.folder ? "/" : ""), entry.folder ? ink::cool : ink::text);
        ImGui::PopID();
    }
    if (entries_.empty()) note("There is no folder and no " + extension_ + " file here.");
    ImGui::EndChild();
    ImGui::PopStyleVar();
    if (opened && opened->folder) enter(folder_ + opened->name);
    return opened && !opened->folder;
}

bool Browser::accept() {
    wants_focus_ = true;
    std::string path = path_beside(folder_, typed_path(name_));
    if (editing::is_folder(path)) {
        enter(path);
        name_.clear();
        return false;
    }
    if (!editing::has_extension(path, extension_) && (saving_ || !editing::is_file(path))) path += extension_;
    if (!saving_ && !editing::is_file(path)) {
        problem_ = "There is no such file.";
        return false;
    }
    if (saving_ && editing::is_file(path) && replacing_ != name_) {
        replacing_ = name_;
        return false;
    }
    chosen_ = path;
    return true;
}

Reply Browser::draw() {
    places();
    const bool opened = listing();
    ImGui::AlignTextToFramePadding();
    note("Name");
    ImGui::SameLine();
    if (!ImGui::IsAnyMouseDown() && std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
    if (text_field("##name", name_, "A file's name, or a whole path.")) problem_.clear();
    request_glyphs(name_);
    const bool replaces = !name_.empty() && replacing_ == name_;
    if (replaces) text("A file of that name is there already.", ink::warning);
    if (!problem_.empty()) text(problem_, ink::error);

    Reply other = Reply::none;
    const ReplyButton make_folder{"New folder", "Makes a folder with the name above, and goes into it."};
    const Reply reply = dialog_buttons({replaces  ? "Replace"
                                        : saving_ ? "Save"
                                                  : "Open",
                                        "Uses this file."},
                                       saving_ ? make_folder : ReplyButton(), !name_.empty());
    if (reply == Reply::other) {
        std::error_code error;
        const std::string folder = folder_ + editing::utf8_path(editing::native_path(name_).stem());
        std::filesystem::create_directory(editing::native_path(folder), error);
        error ? static_cast<void>(problem_ = error.message()) : enter(folder);
    }
    if (reply == Reply::yes || opened) other = accept() ? Reply::yes : Reply::none;
    return reply == Reply::cancel ? reply : other;
}

}  // namespace veld::studio::edit
