// Edits to a document that leave every other byte as it was.
#pragma once

#include <string>
#include <vector>

#include "document/layout.h"

namespace veld {

/// Any number of values can be replaced, and each container can have one other edit. What is written may have
/// several lines, indented from 0: it is joined into one where its neighbours share a line.
class Patch {
public:
    explicit Patch(const Document& document) : document_(&document), layout_(document) {}

    /// Replaces an object's member, or adds it at the end.
    void set(Value object, std::string_view key, std::string_view json);
    void replace(Value value, std::string_view json);
    /// `entry` is an item, or a key with its value. `alone` gives it a line of its own in an empty container.
    void insert(Value container, std::size_t index, std::string_view entry, bool alone = false);
    void remove(Value container, std::size_t index);
    void move(Value list, std::size_t from, std::size_t to);

    /// The edited file, in the encoding that it had.
    [[nodiscard]] std::string bytes() const;

private:
    struct Edit {
        std::size_t begin;
        std::size_t end;
        std::string text{};
    };

    [[nodiscard]] std::string line_break_at(std::size_t at) const;
    [[nodiscard]] std::string between(std::size_t begin, std::size_t end) const;
    void insert_first(Value container, std::string_view entry, bool alone);

    const Document* document_;
    TextLayout layout_;
    std::vector<Edit> edits_;
};

}  // namespace veld
