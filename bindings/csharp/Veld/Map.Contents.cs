// Reading what a map holds, and how placement scores its land. Texts last until the map is next changed.
using System;

namespace Veld {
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

    public sealed partial class Map {
        public MapInfo Info() {
            MapInfo info;
            Call.Check(Native.veld_map_info(Handle, out info, SizeOf<MapInfo>.Bytes, Call.Error));
            return info;
        }

        public MapFeature[] Features() => Array.ConvertAll(
            new Results<Feature>(Native.veld_map_features).Read(Handle).ToArray(), feature => new MapFeature(feature));

        public PlacedGroup[] Groups() => new Results<PlacedGroup>(Native.veld_map_groups).Read(Handle).ToArray();

        public ScriptedActor[] ScriptedActors() =>
            new Results<ScriptedActor>(Native.veld_map_scripted_actors).Read(Handle).ToArray();

        /// <summary>Those of a species' population. PlaceWildlife adds any that are derived.</summary>
        public SpawnArea[] SpawnAreas(string species) => new Results<SpawnArea>(
            (IntPtr map, SpawnArea[] areas, uint stride, uint capacity, out uint count, byte[] error) =>
                Native.veld_map_spawn_areas(map, Utf8.Encode(species), areas, stride, capacity, out count, error))
            .Read(Handle).ToArray();

        /// <summary>One for each point. The world was made from this map.</summary>
        public SiteScore[] ScoreSites(World world, string species, Vec2[] points) {
            var scores = new SiteScore[points.Length];
            Call.Check(Native.veld_map_score_sites(Handle, world.Handle, Utf8.Encode(species), points,
                                                   (uint)points.Length, scores, SizeOf<SiteScore>.Bytes, Call.Error));
            return scores;
        }

        /// <summary>The sites that placement weighs, best first. The world was made from this map.</summary>
        public PlacementCandidate[] SurveyPlacement(World world, string species) => new Results<PlacementCandidate>(
            (IntPtr map, PlacementCandidate[] candidates, uint stride, uint capacity, out uint count, byte[] error) =>
                Native.veld_map_survey_placement(
                    map, world.Handle, Utf8.Encode(species), candidates, stride, capacity, out count, error))
            .Read(Handle).ToArray();
    }
}
