// Edits that follow the indentation and line ends around them.
#include "document/patch.h"

#include <algorithm>
#include <span>

namespace veld {
namespace {

/// `line_break` is a line end and an indent, or at most a space to make one line of it.
std::string laid_out(std::string_view json, const std::string& line_break) {
    const bool joined = line_break.empty() || line_break == " ";
    std::string text;
    bool indenting = false;
    for (const char letter : json) {
        indenting = letter == '\n' || (indenting && (letter == ' ' || letter == '\t'));
        if (letter == '\n') {
            text += line_break;
        } else if (!indenting || !joined) {
            text += letter;
        }
    }
    return text;
}

}  // namespace

std::string Patch::line_break_at(std::size_t at) const {
    return std::string(layout_.line_end()).append(layout_.indent_at(at));
}

std::string Patch::between(std::size_t begin, std::size_t end) const {
    return document_->source().text.substr(begin, end - begin);
}

void Patch::set(Value object, std::string_view key, std::string_view json) {
    if (const Value old = object.member(key); old.kind() != ValueKind::absent) {
        const bool lines = layout_.spans_lines(object.begin(), old.begin());
        return replace(old, lines ? std::string(json) : laid_out(json, " "));
    }
    insert(object, object.children().size(), '"' + std::string(key) + "\": " + std::string(json));
}

void Patch::replace(Value value, std::string_view json) {
    const bool lines = json.find('\n') != std::string_view::npos;
    edits_.push_back({value.begin(), value.end(), laid_out(json, lines ? line_break_at(value.begin()) : "")});
}

void Patch::insert_first(Value container, std::string_view entry, bool alone) {
    const std::size_t inside = container.begin() + 1;
    const bool open = layout_.spans_lines(inside, container.end());
    if (!alone && !open) return edits_.push_back({inside, inside, laid_out(entry, " ")});
    const std::string outer = line_break_at(container.begin());
    const std::string inner = outer + std::string(layout_.indent_step());
    const std::size_t at = layout_.past_remarks(inside);
    edits_.push_back({at, at, inner + laid_out(entry, inner) + (open ? "" : outer)});
}

void Patch::insert(Value container, std::size_t index, std::string_view entry, bool alone) {
    const std::vector<TextSlot> slots = layout_.slots(container);
    if (slots.empty()) return insert_first(container, entry, alone);
    const TextSlot& neighbour = slots[index == 0 ? 0 : index - 1];
    const bool lines = layout_.starts_line(neighbour.begin);
    const std::string space = layout_.tight() ? "" : " ";
    const std::string gap = lines ? line_break_at(neighbour.begin) : space;
    const std::string text = laid_out(entry, gap);
    if (index == 0 && !lines) return edits_.push_back({neighbour.begin, neighbour.begin, text + "," + gap});

    const bool followed = index == 0 || neighbour.comma;
    if (!followed) edits_.push_back({neighbour.end, neighbour.end, ","});
    // A comment at the end of a line is about that line.
    std::size_t at = index == 0 ? container.begin() + 1 : neighbour.past();
    if (lines) at = layout_.past_remarks(at);
    edits_.push_back({at, at, gap + text + (followed ? "," : "")});
}

void Patch::remove(Value container, std::size_t index) {
    const std::vector<TextSlot> slots = layout_.slots(container);
    const TextSlot& slot = slots[index];
    const std::string remarks = slot.comma ? between(slot.end, *slot.comma) : "";
    const bool commented = remarks.find('/') != std::string::npos;
    const std::string around =
        between(container.begin() + 1, slot.begin) + between(slot.past(), container.end() - 1);
    if (slots.size() == 1 && !commented && around.find('/') == std::string::npos)
        return edits_.push_back({container.begin() + 1, container.end() - 1});

    if (!slot.comma && index > 0) edits_.push_back({slots[index - 1].past() - 1, slots[index - 1].past()});
    if (commented) return edits_.push_back({slot.begin, slot.past(), remarks});
    const bool first_on_line = layout_.starts_line(slot.begin);
    const bool last_on_line = layout_.ends_line(slot.past());
    Edit cut{slot.begin, slot.past()};
    if (first_on_line && last_on_line) {
        cut = {layout_.before_spaces(slot.begin) - 1, layout_.past_spaces(slot.past())};
        if (between(cut.begin - 1, cut.begin + 1) == "\r\n") --cut.begin;
    } else if (first_on_line || (slot.comma && !last_on_line)) {
        cut.end = layout_.past_spaces(cut.end);
    } else {
        cut.begin = layout_.before_spaces(cut.begin);
    }
    edits_.push_back(cut);
}

void Patch::move(Value list, std::size_t from, std::size_t to) {
    const std::vector<TextSlot> all = layout_.slots(list);
    const std::span slots(all.data() + std::min(from, to), all.data() + std::max(from, to) + 1);
    // A `//` comment can go only where nothing follows it.
    const bool with_remarks = std::ranges::all_of(
        slots, [&](const TextSlot& slot) { return layout_.ends_line(layout_.past_remarks(slot.past())); });
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const TextSlot& slot = slots[i];
        const TextSlot& source = slots[(i + (from < to ? 1 : slots.size() - 1)) % slots.size()];
        edits_.push_back({slot.begin, slot.end, between(source.begin, source.end)});
        if (!with_remarks) continue;
        edits_.push_back({slot.past(), layout_.past_remarks(slot.past()),
                          between(source.past(), layout_.past_remarks(source.past()))});
    }
}

std::string Patch::bytes() const {
    std::vector<Edit> edits = edits_;
    std::ranges::stable_sort(edits, {}, &Edit::begin);
    std::ranges::reverse(edits);
    DecodedText edited = document_->source();
    for (const Edit& edit : edits) {
        edited.text.replace(edit.begin, edit.end - edit.begin, edit.text);
    }
    return encode_text(edited);
}

}  // namespace veld
