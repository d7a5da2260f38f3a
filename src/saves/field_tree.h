// Listed state with its names, so that fields can come and go between versions.
//
// There is a node for each field. A number's node holds its every value in the order of the walk, so the
// field of 10,000 animals is named once. A list's node holds its lengths, and has the child `item`. A field
// that a save lacks keeps its default, and one that the reader does not ask for is passed over.
#pragma once

#include <cmath>
#include <cstring>
#include <limits>
#include <string_view>
#include <utility>
#include <vector>

#include "base/reflect.h"

namespace veld {

/// The size of a value, and 128 more if it is floating point.
template <class T>
inline constexpr std::uint8_t field_type = sizeof(T) + (std::is_floating_point_v<T> ? 128 : 0);

class FieldTree {
public:
    /// False if the bytes are not sound, hold a real number beyond ±`largest`, or there is no memory for
    /// them.
    template <class T>
    [[nodiscard]] static bool read(std::string_view bytes, T& value,
                                   double largest = std::numeric_limits<double>::max()) {
        FieldTree tree;
        if (!tree.parse(bytes)) return false;
        Loader loader{&tree, bytes.size(), largest};
        loader("root", value);
        return loader.sound;
    }

private:
    static constexpr std::uint32_t missing = UINT32_MAX;

    struct Node {
        std::string_view name;
        std::uint32_t parent = 0;
        std::uint8_t type = 0;
        std::string_view values{};
        std::size_t read = 0;
        std::vector<std::uint32_t> children{};
        std::size_t next_child =
            0;  ///< Fields are asked for in the same order every time, so it looks here first.
    };

    struct Loader {
        FieldTree* tree;
        std::size_t longest;  ///< No list can have more items than the save has bytes.
        double largest;
        std::uint32_t parent = 0;
        bool sound = true;

        template <class T>
        void operator()(std::string_view name, T&& value) {
            using Plain = std::remove_cvref_t<T>;
            const std::uint32_t node = tree->child(parent, name);
            if (node == missing || !sound) return;
            const std::uint32_t outer = std::exchange(parent, node);
            if constexpr (std::is_same_v<Plain, bool>) {
                value = take<std::uint8_t>() != 0;
            } else if constexpr (Scalar<Plain>) {
                value = take_widened<Plain>();
            } else if constexpr (std::ranges::range<Plain>) {
                sound = fit(value, take<std::uint32_t>()) && sound;
                for (auto& item : value) (*this)("item", item);
            } else {
                list_fields(value, *this);
            }
            parent = outer;
        }

        template <class List>
        bool fit(List& list, std::uint32_t count) const {
            if (count > longest) return false;
            if constexpr (requires { list.reserve_more(count); }) {
                return list.resize(count);
            } else if constexpr (requires { list.resize(count); }) {
                list.resize(count);
            }
            return list.size() == count;
        }

        /// A count may have had 32 bits when it was saved.
        template <class T>
        T take_widened() {
            if constexpr (std::is_same_v<T, std::uint64_t>) {
                if (tree->nodes_[parent].type == field_type<std::uint32_t>) return take<std::uint32_t>();
            }
            return take<T>();
        }

        template <class T>
        T take() {
            Node& node = tree->nodes_[parent];
            T value{};
            sound = sound && node.type == field_type<T> && node.read + sizeof value <= node.values.size();
            if (sound)
                std::memcpy(&value, node.values.data() + std::exchange(node.read, node.read + sizeof value),
                            sizeof value);
            // No state is ever infinite or NaN.
            if constexpr (std::is_floating_point_v<T>) sound = sound && std::abs(value) <= largest;
            return value;
        }
    };

    std::uint32_t child(std::uint32_t parent, std::string_view name);
    std::uint32_t add(std::uint32_t parent, std::string_view name);
    bool parse(std::string_view bytes);

    std::vector<Node> nodes_{Node{""}};
};

}  // namespace veld
