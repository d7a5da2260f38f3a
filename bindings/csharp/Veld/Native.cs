// The functions and callbacks of veld.h, under their C names.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    internal static partial class Native {
#if UNITY_IOS && !UNITY_EDITOR
        const string File = "__Internal";
#else
        const string File = "veld";
#endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;

        [UnmanagedFunctionPointer(Cdecl)]
        public delegate IntPtr AllocateHook(IntPtr user, UIntPtr bytes, UIntPtr alignment);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void ReleaseHook(IntPtr user, IntPtr block, UIntPtr bytes, UIntPtr alignment);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void Task(IntPtr context, uint index);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void TasksHook(IntPtr user, uint count, IntPtr task, IntPtr context);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void LogHook(IntPtr user, LogLevel level, IntPtr message);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void FinishedHook(IntPtr user);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate int LandHook(IntPtr user, ref LandPatch patch);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void SurfaceHook(IntPtr user, ref Vec3 at, out Surface surface);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void SweepHook(IntPtr user, ref Sweep sweep, out SweepResult result);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate int IsOpenHook(IntPtr user, ref Passability body, ref Vec3 at);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate double FreeRunHook(IntPtr user, ref Sweep sweep);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate int SeesHook(IntPtr user, ref Vec3 eye, ref Vec3 target);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate int ConnectedHook(IntPtr user, ref Passability body, ref Vec3 from, ref Vec3 to);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void FindPathHook(IntPtr user, ref PathRequest request, IntPtr corners,
            uint capacity, out Path path);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate int VisibilityHook(IntPtr user, ref Vec3 position);

        [DllImport(File, CallingConvention = Cdecl)]
        public static extern IntPtr veld_version();
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern IntPtr veld_bytes_data(IntPtr bytes);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern UIntPtr veld_bytes_length(IntPtr bytes);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_bytes_destroy(IntPtr bytes);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_read_file(byte[] path, out IntPtr bytes, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_write_file(byte[] path, byte[] data, UIntPtr length,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_map_settings_defaults(out MapSettings settings, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_feature_defaults(out Feature feature, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_group_defaults(out Group group, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_population_defaults(out Population population, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_wave_defaults(out Wave wave, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_load(byte[] path, out IntPtr map, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_parse(byte[] data, UIntPtr length, byte[] path,
            out IntPtr map, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_parse_with_overrides(byte[] data, UIntPtr length, byte[] path,
            IntPtr behaviours, NumberOverride[] overrides, uint stride, uint count, out IntPtr map,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_create(ref MapSettings settings, out IntPtr map,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_map_destroy(IntPtr map);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_set_seed(IntPtr map, ulong seed, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_set_heights(IntPtr map, float[] heights, uint columns,
            uint rows, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_add_feature(IntPtr map, ref Feature feature,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_add_group(IntPtr map, byte[] species, ref Group group,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_set_population(IntPtr map, byte[] species,
            ref Population population, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_add_wave(IntPtr map, byte[] species, ref Wave wave,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_species(IntPtr map, [Out] Species[] species, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_content_hash(IntPtr map, out ulong hash, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_write_species(IntPtr map, byte[] species, out IntPtr written,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_check(IntPtr map, out IntPtr warnings, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_world_settings_defaults(out WorldSettings settings, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_simd_targets(out IntPtr names, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_create(IntPtr map, ref WorldSettings settings,
            out IntPtr world, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_world_destroy(IntPtr world);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern IntPtr veld_world_warnings(IntPtr world);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_step(IntPtr world, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_advance(IntPtr world, double seconds, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_info(IntPtr world, out WorldInfo info, uint size,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_counters(IntPtr world, out Counters counters, uint size,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_hash(IntPtr world, out ulong hash, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_actor_defaults(out Actor actor, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_hurt_defaults(out Hurt hurt, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_add_actor(IntPtr world, ref Actor actor,
            out ActorHandle handle, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_remove_actor(IntPtr world, ActorHandle actor,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_move_actor(IntPtr world, ActorHandle actor, Vec3 position,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_move_actors(IntPtr world, ActorMove[] moves, uint stride,
            uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_is_legal_target(IntPtr world, AnimalHandle animal,
            Engagement engagement, out Flag legal, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_hurt(IntPtr world, AnimalHandle animal, ref Hurt hurt,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_make_noise(IntPtr world, Vec3 position, float radius,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_order_defaults(out Order order, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_adoption_defaults(out Adoption adoption, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_spawn_group(IntPtr world, byte[] species, ref Group group,
            out uint number, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_adopt(IntPtr world, byte[] species, ref Adoption adoption,
            out AnimalHandle handle, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_remove_animal(IntPtr world, AnimalHandle animal,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_teleport(IntPtr world, AnimalHandle animal, Vec3 position,
            float yaw, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_set_user_value(IntPtr world, AnimalHandle animal,
            ulong user, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_give_order(IntPtr world, AnimalHandle animal,
            ref Order order, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_set_control(IntPtr world, AnimalHandle animal,
            Control control, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_move_proposals(IntPtr world, [Out] MoveProposal[] proposals,
            uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_report_moves(IntPtr world, MoveReport[] reports,
            uint stride, uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern IntPtr veld_event_kind_name(EventKind kind);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_animals(IntPtr world, [Out] Animal[] animals, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_animal(IntPtr world, AnimalHandle handle, out Animal animal,
            uint size, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_alive(IntPtr world, uint species, out uint count,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_events(IntPtr world, [Out] Event[] events, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_find_animal(IntPtr world, ulong id, out AnimalHandle handle,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_find_in_radius(IntPtr world, Vec2 centre, double radius,
            [Out] AnimalHandle[] found, uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_cast_ray(IntPtr world, Vec3 origin, Vec3 direction,
            double reach, out RayHit hit, uint size, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_ground_changed(IntPtr world, Bounds box, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_add_feature(IntPtr world, ref Feature feature,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_create_feature(IntPtr world, ref Feature feature,
            out FeatureHandle handle, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_remove_feature(IntPtr world, FeatureHandle handle,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_change_feature(IntPtr world, FeatureHandle handle,
            ref Feature feature, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_feature(IntPtr world, FeatureHandle handle, out Feature feature,
            uint size, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_find_features(IntPtr world, byte[] name,
            [Out] FeatureHandle[] found, uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_features_in(IntPtr world, Bounds box,
            [Out] FeatureHandle[] found, uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_set_gate(IntPtr world, byte[] name, int open,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_surface(IntPtr world, Vec3 at, out Surface surface,
            uint size, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_is_open(IntPtr world, ref Passability body, Vec3 at,
            out Flag open, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_sweep(IntPtr world, ref Sweep sweep, out SweepResult result,
            uint size, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_free_run(IntPtr world, ref Sweep sweep, out double share,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_sees(IntPtr world, Vec3 eye, Vec3 target, out Flag sees,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_connected(IntPtr world, ref Passability body, Vec3 from,
            Vec3 to, out Flag connected, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_find_path(IntPtr world, ref PathRequest request,
            [Out] Vec3[] corners, uint stride, uint capacity, out Path path, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_land_source_defaults(out LandSource source, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_host_ground_defaults(out HostGround ground, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_voxel_settings_defaults(out VoxelSettings settings, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_set_land(IntPtr map, ref LandSource source, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_set_ground(IntPtr map, ref HostGround ground,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_set_voxels(IntPtr map, IntPtr voxels, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_navmesh_settings_defaults(out NavmeshSettings settings, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_set_navmesh(IntPtr map, Vec3[] vertices, uint vertexCount,
            uint[] indices, uint indexCount, ref NavmeshSettings settings, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_voxels_create(ref VoxelSettings settings, out IntPtr voxels,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_voxels_destroy(IntPtr voxels);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_voxels_fill(IntPtr voxels, ref BlockBox box, Block block,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_voxels_set_blocks(IntPtr voxels, ref BlockBox box, Block[] blocks,
            UIntPtr count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_voxels_block(IntPtr voxels, BlockIndex at, out Block block,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_voxels_bounds_of(IntPtr voxels, ref BlockBox box,
            out Bounds bounds, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_voxels_memory_used(IntPtr voxels, out ulong bytes,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_ambience_create(IntPtr map, IntPtr world, out IntPtr ambience,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_ambience_destroy(IntPtr ambience);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern IntPtr veld_ambience_warnings(IntPtr ambience);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_ambience_advance(IntPtr ambience, IntPtr world, double seconds,
            Vec2 focus, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_critter_trigger_defaults(out CritterTrigger trigger, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_add_critter(IntPtr map, byte[] species, ref CritterTrigger trigger,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_add_waypoint(IntPtr map, Vec2 position, float height, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_variants(IntPtr map, uint species, [Out] Variant[] variants, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_ambience_add_critter(IntPtr ambience, IntPtr world, byte[] species,
            ref CritterTrigger trigger, out ulong id, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_ambience_remove_critter(IntPtr ambience, ulong id, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_ambience_creatures(IntPtr ambience, [Out] Creature[] creatures, uint stride,
            uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_ambience_visible_creatures(IntPtr ambience, IntPtr isVisible,
            IntPtr user, [Out] Creature[] creatures, uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_ambience_events(IntPtr ambience, [Out] Event[] events,
            uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_ambience_counters(IntPtr ambience, out AmbienceCounters counters,
            uint size, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_ambience_snapshot(IntPtr ambience, out IntPtr snapshot, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_ambience_restore(IntPtr map, IntPtr world, byte[] data, UIntPtr length,
            out IntPtr ambience, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_save_game(IntPtr world, IntPtr ambience, byte[] host,
            UIntPtr hostLength, out IntPtr save, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_load_game(IntPtr map, byte[] data, UIntPtr length,
            ref WorldSettings settings, out IntPtr world, out IntPtr ambience, out IntPtr host,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_load_game_any_map_id(IntPtr map, byte[] data, UIntPtr length,
            ref WorldSettings settings, out IntPtr world, out IntPtr ambience, out IntPtr host,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_snapshot_create(out IntPtr snapshot, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_snapshot_destroy(IntPtr snapshot);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_take_snapshot(IntPtr world, IntPtr snapshot,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_restore(IntPtr world, IntPtr snapshot, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_start_recording(IntPtr world, uint hashInterval,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_stop_recording(IntPtr world, out IntPtr log,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_replay(IntPtr map, byte[] data, UIntPtr length,
            ref WorldSettings settings, out Replay replay, uint size, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_debug_layers_defaults(out DebugLayers layers, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_draw(IntPtr world, ref DebugLayers layers, Vec2 centre,
            double radius, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_debug_lines(IntPtr world, [Out] DebugLine[] lines,
            uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_debug_circles(IntPtr world, [Out] DebugCircle[] circles,
            uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_debug_labels(IntPtr world, [Out] DebugLabel[] labels,
            uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_axes_defaults(out Axes axes, uint size);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_point_to_engine(ref Axes axes, ref Vec3 point, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_point_from_engine(ref Axes axes, ref Vec3 point,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_vector_to_engine(ref Axes axes, ref Vec3 vector,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_vector_from_engine(ref Axes axes, ref Vec3 vector,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_yaw_to_engine(ref Axes axes, ref double yaw, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_yaw_from_engine(ref Axes axes, ref double yaw, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_update_actor(IntPtr world, ActorHandle handle, ref Actor actor,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_report_attack(IntPtr world, ActorHandle victim, ActorHandle by,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_load_with(byte[] path, IntPtr behaviours, out IntPtr map,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_parse_with(byte[] data, UIntPtr length, byte[] path,
            IntPtr behaviours, out IntPtr map, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_place_wildlife(IntPtr map, out IntPtr placed,
            out IntPtr warnings, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_write_spawn_areas(IntPtr placed, byte[] data, UIntPtr length,
            out IntPtr written, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_world_reload_species(IntPtr world, IntPtr map, [Out] byte[] error);
    }
}
