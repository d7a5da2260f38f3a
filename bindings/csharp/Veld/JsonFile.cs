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
    public sealed partial class JsonFile {
        public JsonNode At(string path) {
            JsonValue value;
            Call.Check(Native.veld_json_file_at(Handle, Utf8.Encode(path), out value, SizeOf<JsonValue>.Bytes, Call.Error));
            return new JsonNode(value);
        }

        /// <summary>A list's items or an object's members.</summary>
        public JsonNode[] Children(string path) {
            var values = new Results<JsonValue>();
            uint count;
            do Call.Check(Native.veld_json_file_children(
                Handle, Utf8.Encode(path), ref values.Items[0], SizeOf<JsonValue>.Bytes, (uint)values.Items.Length, out count, Call.Error));
            while (!values.Took(count));
            return Array.ConvertAll(values.ToArray(), value => new JsonNode(value));
        }

        /// <summary>Several values by their paths, none of them inside another.</summary>
        public void Set(IEnumerable<KeyValuePair<string, string>> values) {
            using (var pins = new Pins()) {
                JsonSetting[] all = values.Select(
                    each => new JsonSetting { Path = pins.Hold(each.Key), Json = pins.Hold(each.Value) }).ToArray();
                Call.Check(Native.veld_json_file_set_all(
                    Handle, ref Call.Some(all)[0], SizeOf<JsonSetting>.Bytes, (uint)all.Length, Call.Error));
            }
        }
    }
}
