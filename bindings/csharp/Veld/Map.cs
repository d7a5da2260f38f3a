// Maps: read from text or made in code.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Veld {
    /// <summary>A world does not need its map once it has been made.</summary>
    public sealed partial class Map {
        /// <summary>The path names the text in messages, and the files that it refers to lie beside it.</summary>
        public static Map Parse(string json, string path = "map", Behaviours behaviours = null) =>
            Parse(Encoding.UTF8.GetBytes(json), path, behaviours);

        public static Map Parse(byte[] json, string path = "map", Behaviours behaviours = null) {
            IntPtr map;
            Call.Check(Native.veld_map_parse_with(
                ref Call.Some(json)[0], Call.Length(json), Utf8.Encode(path), Call.HandleOf(behaviours), out map, Call.Error));
            return new Map(map);
        }

        /// <summary>As if the file had those numbers, by paths such as "species.lion.needs.starve".</summary>
        public static Map Parse(byte[] json, IEnumerable<KeyValuePair<string, double>> overrides, string path = "map",
                                Behaviours behaviours = null) {
            using (var pins = new Pins()) {
                NumberOverride[] all = overrides.Select(
                    each => new NumberOverride { Key = pins.Hold(each.Key), Value = each.Value }).ToArray();
                IntPtr map;
                Call.Check(Native.veld_map_parse_with_overrides(
                    ref Call.Some(json)[0], Call.Length(json), Utf8.Encode(path), Call.HandleOf(behaviours), ref Call.Some(all)[0],
                    SizeOf<NumberOverride>.Bytes, (uint)all.Length, out map, Call.Error));
                return new Map(map);
            }
        }

        /// <summary>Metres, row by row, stretched from the land's origin to its far corner.</summary>
        public void SetHeights(float[] heights, int columns) {
            if (columns <= 0 || heights.Length % columns != 0) throw new ArgumentOutOfRangeException(nameof(columns));
            uint rows = (uint)(heights.Length / columns);
            Call.Check(Native.veld_map_set_heights(Handle, ref Call.Some(heights)[0], (uint)columns, rows, Call.Error));
        }

        /// <summary>
        /// With no areas or circuit, they are derived from the land. Roaming groups appear around the actors with
        /// any of the tags, or else around "player".
        /// </summary>
        public void SetPopulation(string species, Population population, SpawnArea[] areas = null,
                                  Vec2[] circuit = null, Roaming? roaming = null, string[] around = null) {
            using (var pins = new Pins()) {
                if (roaming.HasValue) {
                    Roaming whole = roaming.Value;
                    whole.Around = pins.HoldWords(around);
                    whole.AroundCount = (uint)Call.Length(around);
                    population.Roaming = pins.Hold(new[] { whole });
                }
                population.Circuit = pins.Hold(circuit);
                population.CircuitCount = (uint)Call.Length(circuit);
                population.Areas = pins.Hold(areas);
                population.AreaCount = (uint)Call.Length(areas);
                Call.Check(Native.veld_map_set_population(Handle, Utf8.Encode(species), ref population, Call.Error));
            }
        }

        public MapFeature[] Features() {
            var features = new Results<Feature>();
            uint count;
            do Call.Check(Native.veld_map_features(
                Handle, ref features.Items[0], SizeOf<Feature>.Bytes, (uint)features.Items.Length, out count, Call.Error));
            while (!features.Took(count));
            return Array.ConvertAll(features.ToArray(), feature => new MapFeature(feature));
        }
    }

    /// <summary>A copy of a map's or a world's feature, in the parts that AddFeature takes.</summary>
    public sealed class MapFeature {
        internal MapFeature(Feature feature) {
            Feature = feature;
            Points = Call.Copy<Vec2>(feature.Points, feature.PointCount);
            Name = Utf8.Decode(feature.Name);
        }

        public Feature Feature { get; }
        public Vec2[] Points { get; }
        public string Name { get; }
    }
}
