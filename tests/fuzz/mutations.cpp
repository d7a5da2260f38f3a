// The mutations of JSON, of saves and of lines of words.
#include "fuzz/mutations.h"

#include <array>
#include <cstdlib>
#include <limits>
#include <map>
#include <set>

#include "base/hasher.h"
#include "base/packing.h"
#include "base/text.h"
#include "document/document.h"
#include "document/encoding.h"
#include "fuzz/seeds.h"
#include "support/scene.h"
#include "veld/schema.h"

namespace veld::fuzz {
namespace {

using test::must;

constexpr std::size_t save_head = 20;
constexpr std::size_t save_tail = 8;

constexpr std::array extremes{"0",     "-1",    "1",    "2",    "0.5",    "0.001",     "0.05",
                              "1e-30", "1e-9",  "24",   "64",   "100",    "220",       "1000",
                              "5000",  "50000", "1e5",  "-1e5", "200000", "400000",    "9.99e8",
                              "1e7",   "1e9",   "-1e9", "1e30", "1e308",  "4294967296"};
constexpr std::array strangers{"null",   "true", "false", "[]",      "{}",
                               "[null]", "[{}]", "\"\"",  "\"nan\"", "[0, 0]"};

template <class List>
const auto& any_of(const List& list, GridRandom& dice) {
    return *std::next(list.begin(), static_cast<std::ptrdiff_t>(dice() % list.size()));
}

/// The root first.
std::vector<Value> every_value(const Document& document) {
    std::vector<Value> values{document.root()};
    for (std::size_t i = 0; i < values.size(); ++i) {
        for (const Value child : values[i].children()) values.push_back(child);
    }
    return values;
}

std::string spelling(const Document& document, Value value) {
    return document.source().text.substr(value.begin(), value.end() - value.begin());
}

/// What has been seen under each key, and beside it.
struct Vocabulary {
    std::map<std::string, std::set<std::string>, std::less<>> values;
    std::map<std::string, std::set<std::vector<std::string>>, std::less<>> group_info;

    void note_keys(Value object) {
        std::vector<std::string> keys;
        for (const Value member : object.children()) keys.emplace_back(member.key());
        for (const std::string& key : keys) group_info[key].insert(keys);
    }

    void learn_file(const Document& file) {
        for (const Value value : every_value(file)) {
            if (value.kind() == ValueKind::object) note_keys(value);
            if (!value.key().empty()) values[std::string(value.key())].insert(spelling(file, value));
        }
    }

    void learn_schema(const Document& schema) {
        for (const Value value : every_value(schema)) {
            if (value.key() == "properties") note_keys(value);
            std::vector<Value> examples = value.member("enum").children();
            for (const char* word : {"minimum", "maximum", "default"}) examples.push_back(value.member(word));
            for (const Value example : examples) {
                if (example) values[std::string(value.key())].insert(spelling(schema, example));
            }
        }
    }

    std::string value_for(std::string_view key, GridRandom& dice) const {
        const auto known = values.find(key);
        return known == values.end() || dice() % 8 == 0 ? any_of(extremes, dice)
                                                        : any_of(known->second, dice);
    }
};

const Vocabulary& vocabulary() {
    static const Vocabulary learnt = [] {
        Vocabulary words;
        for (const auto seeds : {map_seeds, importer_seeds, species_seeds, rig_map_seeds}) {
            for (const std::string& seed : seeds()) words.learn_file(must(Document::parse(seed, {})));
        }
        for (const std::string& schema : {must(map_schema()), must(rig_map_schema())})
            words.learn_schema(must(Document::parse(schema, {})));
        return words;
    }();
    return learnt;
}

std::string other_number(std::string_view number, GridRandom& dice) {
    constexpr std::array factors{-1.0, 0.01, 0.1, 0.5, 2.0, 10.0, 100.0};
    if (dice() % 2 == 0) return any_of(extremes, dice);
    return spelled(std::strtod(std::string(number).c_str(), nullptr) * any_of(factors, dice));
}

/// What replaces `value`, which may bring a neighbour with it.
std::string other_value(const Document& document, Value value, const std::vector<Value>& all,
                        GridRandom& dice) {
    const Vocabulary& words = vocabulary();
    const auto roll = dice() % 16;
    if (roll == 0) return any_of(strangers, dice);
    if (roll == 1) return value.key().empty() ? spelling(document, any_of(all, dice)) : "null";
    if (const auto group_info = words.group_info.find(value.key());
        roll < 7 && group_info != words.group_info.end()) {
        const std::string& key = any_of(any_of(group_info->second, dice), dice);
        return spelling(document, value) + ", \"" + key + "\": " + words.value_for(key, dice);
    }
    if (value.kind() == ValueKind::number && (roll < 11 || value.key().empty()))
        return other_number(value.text(), dice);
    if (!value.key().empty()) return words.value_for(value.key(), dice);
    const std::string item = spelling(document, value);
    return roll < 9 ? item + ", " + item : spelling(document, any_of(all, dice));
}

/// The values of one field of a save.
struct Column {
    std::size_t at = 0;
    std::size_t count = 0;
    std::uint8_t type = 0;  ///< As in a `FieldTree`.
};

std::vector<Column> columns_of(std::string_view save) {
    std::vector<Column> columns;
    Unpacker sections(save.substr(save_head, save.size() - save_head - save_tail));
    while (sections.left() > 0) {
        sections.next<std::string_view>();
        sections.next<std::uint32_t>();
        for (Unpacker nodes(sections.next<std::string_view>()); nodes.left() > 0;) {
            nodes.next<std::uint32_t>();
            nodes.next<std::string_view>();
            const auto type = nodes.next<std::uint8_t>();
            const auto values = nodes.next<std::string_view>();
            const std::size_t size = type % 128;
            if (size > 0 && size <= 8 && values.size() >= size)
                columns.push_back(
                    {static_cast<std::size_t>(values.data() - save.data()), values.size() / size, type});
        }
    }
    return columns;
}

std::string other_bits(const Column& column, std::string_view old, GridRandom& dice) {
    constexpr std::array reals{0.0, 1.0, -1.0, 0.5, 1e-40, 1e-6, 30.0,
                               1e3, 9e5, -9e5, 1e9, 1e12,  3e38, -3e38};
    if (column.type == 128 + sizeof(float)) return packed(static_cast<float>(any_of(reals, dice)));
    if (column.type == 128 + sizeof(double)) return packed(dice() % 8 == 0 ? 1e300 : any_of(reals, dice));
    std::uint64_t whole = 0;
    std::memcpy(&whole, old.data(), old.size());
    const std::uint64_t bit = std::uint64_t{1} << (dice() % (8 * old.size()));
    const std::uint64_t top = std::uint64_t{1} << (8 * old.size() - 1);
    const std::array<std::uint64_t, 9> wholes{0,   dice() % 40, whole + 1,  whole - 1, whole ^ bit,
                                              top, top - 1,     UINT64_MAX, dice() % 4};
    return packed(any_of(wholes, dice)).substr(0, old.size());
}

std::string with_another_word(std::string bytes, GridRandom& dice) {
    constexpr std::array words{"1.250",        "1,250",        "1 234,5",  "\"",  "\"\"", "#",
                               "#N/A",         "nan",          "inf",      "45%", "(F)",  "water",
                               "1/2/3",        "-2//1",        "\\\n",     "\r",  ";",    "\t",
                               "\xEF\xBB\xBF", "\xE2\x88\x92", "\xC2\xB0", "/*",  "//"};
    if (bytes.empty()) return any_of(words, dice);
    const std::size_t at = dice() % bytes.size();
    const bool whole_line = dice() % 4 == 0;
    const char* gaps = whole_line ? "\n" : " ,;\t\r\n";
    const std::size_t begin = bytes.find_last_of(gaps, at) + 1;
    const std::size_t size = std::min(bytes.find_first_of(gaps, begin), bytes.size()) - begin;
    const std::string old = bytes.substr(begin, size);
    if (whole_line) return bytes.insert(begin, old + "\n");
    return bytes.replace(begin, size, dice() % 3 == 0 ? any_of(words, dice) : other_number(old, dice));
}

}  // namespace

std::string mutate_json(std::string bytes, GridRandom& dice) {
    const Result<Document> document = Document::parse(bytes, {});
    if (!document) return mutate_words(std::move(bytes), dice);
    const std::vector<Value> values = every_value(*document);
    const Value value = any_of(values, dice);
    return std::string(document->source().text)
        .replace(value.begin(), value.end() - value.begin(), other_value(*document, value, values, dice));
}

std::string mutate_save(std::string bytes, GridRandom& dice) {
    if (bytes.size() < save_head + save_tail) return bytes;
    const std::vector<Column> columns = columns_of(bytes);
    if (columns.empty()) return bytes;
    // The last byte chooses between a map and its edited twin.
    if (dice() % 16 == 0) ++bytes.back();
    const Column& column = any_of(columns, dice);
    const std::size_t size = column.type % 128;
    const std::size_t first = dice() % 2 == 0 ? 0 : dice() % column.count;
    const std::size_t end = dice() % 2 == 0 ? column.count : first + 1;
    const std::string bits = other_bits(column, bytes.substr(column.at + first * size, size), dice);
    for (std::size_t index = first; index < end; ++index) bytes.replace(column.at + index * size, size, bits);
    return bytes;
}

std::string mutate_words(std::string bytes, GridRandom& dice) {
    Result<DecodedText> decoded = decode_text(bytes);
    if (!decoded) return with_another_word(std::move(bytes), dice);
    decoded->text = with_another_word(decoded->text, dice);
    return encode_text(*decoded);
}

std::string resealed(std::string save) {
    if (save.size() < save_head + save_tail) return save;
    save.replace(save_head - 8, 8, packed(std::uint64_t{save.size()}));
    const std::size_t summed = save.size() - save_tail;
    return save.replace(summed, save_tail, packed(hash_bytes(save.data(), summed)));
}

}  // namespace veld::fuzz
