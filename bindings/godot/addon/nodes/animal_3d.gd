@tool
@icon("../icons/herd.svg")
class_name VeldAnimal3D
extends Node3D
## The scene that one of the nearest animals is lent. See [member VeldWorldSettings3D.nearest_scenes].
##
## Make one the root of your own scene, and put that in [member VeldWorldSettings3D.animal_scenes]. If the scene has
## a [Skeleton3D], its bones are posed by their names, as those of a baked model are. If not, it is given
## the species' own body. It faces +Z.

## It now stands for [member animal].
signal assigned
## It is about to leave the tree, and go back to the pool.
signal released

const Body := preload("../drawing/body.gd")
const SHADER := preload("../drawing/skinned.gdshader")

## Whether it is given a collider for each large part of its body.
@export var add_colliders := true

## The id of the animal or the carcass that it stands for.
var animal := 0
## The id of its species.
var species := ""
## In metres a second.
var speed := 0.0
## What it is playing, such as [constant Veld.CLIP_GRAZE].
var clip := 0
## Posed in every frame.
var skeleton: Skeleton3D

var _body: Body
var _bones := PackedInt32Array()
var _material: ShaderMaterial
var _colliders: Dictionary[int, CollisionShape3D] = {}


## The animal's scene that a collider is part of, such as one that a [RayCast3D] has met, or null.
static func of(collider: Object) -> VeldAnimal3D:
	var node := collider as Node
	while node != null and node is not VeldAnimal3D:
		node = node.get_parent()
	return node as VeldAnimal3D


## The part of the body that one of its added colliders is, by the index that a ray reports.
func get_zone(shape: int) -> int:
	var joints: Array[int] = _colliders.keys()
	return _body.zone_of(joints[shape]) if shape >= 0 and shape < joints.size() else Veld.ZONE_UNKNOWN


## For the pool.
func has_body(body: Body) -> bool:
	return body == _body


## For the pool.
func set_up(body: Body, species_id: String, layer: int) -> void:
	_body = body
	species = species_id
	var own := find_children("*", "Skeleton3D", true, false)
	if own.is_empty():
		_material = body.make_material(SHADER)
		own.append(body.make_skeleton(_material))
		add_child(own[0])
	skeleton = own[0] as Skeleton3D
	for joint in body.joints:
		_bones.append(skeleton.find_bone(joint.name))
	if _bones.count(-1) == _bones.size():
		push_error("The scene for \"%s\" has no bone with the name of one of its joints, such as \"%s\"." % [species, body.joints[-1].name])
	if add_colliders:
		_add_colliders(layer)


## For the pool.
func follow(crowd: VeldCrowd, instance: VeldCrowdInstance, origin: Vector3) -> void:
	if _material != null:
		_material.set_shader_parameter(&"palette", instance.palette)
	animal = instance.id
	speed = instance.speed
	clip = instance.clip
	transform = Transform3D(Basis(instance.rotation.normalized()) * instance.scale, origin + instance.position)
	crowd.pose_skeleton(animal, skeleton, _bones)
	for joint in _colliders:
		_colliders[joint].transform = skeleton.get_bone_global_pose(_bones[joint])


func _add_colliders(layer: int) -> void:
	var solid := StaticBody3D.new()
	solid.collision_layer = layer
	solid.collision_mask = 0
	var hulls := _body.get_hulls()
	for joint in hulls:
		if _bones[joint] >= 0:
			_colliders[joint] = CollisionShape3D.new()
			_colliders[joint].shape = hulls[joint]
			solid.add_child(_colliders[joint])
	skeleton.add_child(solid)
