// Paths to values, and their written form.
#include <algorithm>
#include <charconv>

#include "base/text.h"
#include "veld/editing.h"

namespace veld {

JsonPath::JsonPath(std::string_view written) {
    while (!written.empty()) {
        const std::size_t close = written.find(']');
        std::size_t index = 0;
        const std::size_t quote = written.find("\"]", 2);
        if (written.starts_with("[\"") && quote != std::string_view::npos) {
            steps_.emplace_back(std::string(written.substr(2, quote - 2)));
            written.remove_prefix(quote + 2);
        } else if (written.front() == '[' && close != std::string_view::npos && close > 1 &&
                   std::from_chars(&written[1], &written[close], index).ptr == &written[close]) {
            steps_.emplace_back(index);
            written.remove_prefix(close + 1);
        } else {
            const std::string_view key = written.substr(0, written.find_first_of(".[", 1));
            steps_.emplace_back(std::string(key));
            written.remove_prefix(key.size());
        }
        if (written.starts_with('.')) written.remove_prefix(1);
    }
}

JsonPath JsonPath::operator/(std::string_view key) const {
    JsonPath longer = *this;
    longer.steps_.emplace_back(std::string(key));
    return longer;
}

JsonPath JsonPath::operator/(std::size_t index) const {
    JsonPath longer = *this;
    longer.steps_.emplace_back(index);
    return longer;
}

JsonPath JsonPath::then(const JsonPath& rest) const {
    JsonPath longer = *this;
    longer.steps_.insert(longer.steps_.end(), rest.steps_.begin(), rest.steps_.end());
    return longer;
}

bool JsonPath::operator==(const JsonPath& other) const {
    return steps_.size() == other.steps_.size() && within(other);
}

JsonPath JsonPath::part(std::size_t first, std::size_t last) const {
    JsonPath some;
    for (std::size_t i = first; i < std::min(last, steps_.size()); ++i) some.steps_.push_back(steps_[i]);
    return some;
}

bool JsonPath::within(const JsonPath& other) const {
    const auto same = [](const Step& a, const Step& b) {
        const auto* one = std::get_if<std::string>(&a);
        const auto* another = std::get_if<std::string>(&b);
        return one != nullptr && another != nullptr ? same_word(*one, *another) : a == b;
    };
    return steps_.size() >= other.steps_.size() &&
           std::equal(other.steps_.begin(), other.steps_.end(), steps_.begin(), same);
}

std::string JsonPath::written() const {
    std::string text;
    for (const Step& step : steps_) {
        if (const auto* key = std::get_if<std::string>(&step)) {
            const bool plain = !key->empty() && key->find_first_of(".[") == std::string::npos;
            text += plain ? (text.empty() ? "" : ".") + *key : "[\"" + *key + "\"]";
        } else if (const auto* index = std::get_if<std::size_t>(&step)) {
            text += "[" + std::to_string(*index) + "]";
        }
    }
    return text;
}

}  // namespace veld
