// For editors: changing values in a JSON file while every other byte stays.
using System;
using System.Collections.Generic;
using System.Linq;

namespace Veld {
    /// <summary>A value as a file had it when it was asked for.</summary>
    public sealed class JsonNode {
        internal JsonNode(JsonValue value) {
            Kind = value.Kind;
            Flag = value.Flag;
            Number = value.Number;
            Key = value.Key.ToString();
            Text = value.Text.ToString();
            Json = value.Json.ToString();
        }

        public JsonKind Kind { get; }
        /// <summary>As a map's reader takes it; false for what is no flag.</summary>
        public bool Flag { get; }
        /// <summary>As a map's reader takes it; NaN for what is no number.</summary>
        public double Number { get; }
        /// <summary>Under which it stands in an object.</summary>
        public string Key { get; }
        /// <summary>A string's content, or any other scalar's spelling.</summary>
        public string Text { get; }
        /// <summary>On one line and with no comments. Empty if it is absent.</summary>
        public string Json { get; }
    }

    /// <summary>
    /// Paths are such as wildlife.sheep.spawn_areas[0] and species["wolf.old"]. An edit that fails changes nothing.
    /// </summary>
    public sealed class JsonFile : NativeObject {
        JsonFile(IntPtr handle) {
            Handle = handle;
        }

        /// <summary>The name is for errors.</summary>
        public static JsonFile Parse(byte[] bytes, string name = null) {
            IntPtr file;
            Call.Check(Native.veld_json_file_parse(bytes, Call.Length(bytes), Utf8.Encode(name), out file, Call.Error));
            return new JsonFile(file);
        }

        /// <summary>In double quotes, with escapes.</summary>
        public static string ToJson(string text) {
            IntPtr json;
            Call.Check(Native.veld_text_to_json(Utf8.Encode(text), out json, Call.Error));
            return Call.TakeText(json);
        }

        /// <summary>The shortest spelling that reads back as the number, in any culture.</summary>
        public static string ToJson(double number) {
            IntPtr json;
            Call.Check(Native.veld_number_to_json(number, out json, Call.Error));
            return Call.TakeText(json);
        }

        /// <summary>It is cheap, so undo can be a stack of them.</summary>
        public JsonFile Copy() {
            IntPtr copy;
            Call.Check(Native.veld_json_file_copy(Handle, out copy, Call.Error));
            return new JsonFile(copy);
        }

        public byte[] Bytes() {
            IntPtr bytes;
            Call.Check(Native.veld_json_file_bytes(Handle, out bytes, Call.Error));
            return Call.Take(bytes);
        }

        public JsonNode At(string path) {
            JsonValue value;
            Call.Check(Native.veld_json_file_at(Handle, Utf8.Encode(path), out value, SizeOf<JsonValue>.Bytes, Call.Error));
            return new JsonNode(value);
        }

        /// <summary>A list's items or an object's members.</summary>
        public JsonNode[] Children(string path) => Array.ConvertAll(new Results<JsonValue>(
            (IntPtr file, JsonValue[] values, uint stride, uint capacity, out uint count, byte[] error) =>
                Native.veld_json_file_children(file, Utf8.Encode(path), values, stride, capacity, out count, error))
            .Read(Handle).ToArray(), value => new JsonNode(value));

        /// <summary>Replaces a value, or adds it with any objects on the way.</summary>
        public void Set(string path, string json) =>
            Call.Check(Native.veld_json_file_set(Handle, Utf8.Encode(path), Utf8.Encode(json), Call.Error));

        /// <summary>Several values by their paths, none of them inside another.</summary>
        public void Set(IEnumerable<KeyValuePair<string, string>> values) {
            using (var pins = new Pins()) {
                JsonSetting[] all = values.Select(
                    each => new JsonSetting { Path = pins.Hold(each.Key), Json = pins.Hold(each.Value) }).ToArray();
                Call.Check(Native.veld_json_file_set_all(
                    Handle, all, SizeOf<JsonSetting>.Bytes, (uint)all.Length, Call.Error));
            }
        }

        /// <summary>Before the item at the index, or with a greater index at the end.</summary>
        public void Insert(string list, uint index, string json) =>
            Call.Check(Native.veld_json_file_insert(Handle, Utf8.Encode(list), index, Utf8.Encode(json), Call.Error));

        public void Remove(string path) => Call.Check(Native.veld_json_file_remove(Handle, Utf8.Encode(path), Call.Error));

        public void Move(string list, uint from, uint to) =>
            Call.Check(Native.veld_json_file_move(Handle, Utf8.Encode(list), from, to, Call.Error));

        internal override void Destroy(IntPtr owned) => Native.veld_json_file_destroy(owned);
    }
}
