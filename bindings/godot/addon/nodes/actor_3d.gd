@tool
@icon("../icons/actor.svg")
class_name VeldActor3D
extends VeldMember3D
## Someone whom animals notice. Make it a child of a player, a guard or a vehicle, anywhere in the scene.
##
## It faces its -Z. If there is a floor within its [member height] below it, that is where it stands.
## [br][br]It can ride. Skip your own movement while it does:
## [codeblock]
## func _physics_process(delta: float) -> void:
## 	if actor.is_riding():
## 		actor.ride(wished_direction, 8.0)
## 	else:
## 		move_and_slide()
## [/codeblock]

## An animal's bite has landed. Veld keeps no health for an actor, so take [param damage] from your own.
signal bitten(animal: int, damage: float)
## An animal has come to tolerate this actor, to be its own, or to be wary again. [param tameness] is a
## constant such as [constant Veld.TAMENESS_OWNED].
signal tameness_changed(animal: int, tameness: int)
## A ride has begun, by [method mount] or by loading a save.
signal mounted(animal: int)
## A ride has ended: by [method dismount], by a throw, by the mount's death or by loading a save.
signal dismounted(animal: int)
## Its mount has taken fright and swerved, or has thrown it, in which case [signal dismounted] follows.
signal mount_shied(animal: int, threw: bool)
## Its mount has stopped short of a cliff, a wall or deep water.
signal mount_refused(animal: int)
## Its [member body] has been put on the seat for this frame. Move a camera or pose the legs now.
signal seated(seat: VeldSeat)

## What species' brains look for, besides [code]actor[/code]. Up to 8.
@export var tags := PackedStringArray(["player"]):
	set(value):
		tags = value
		_changed()
## 1 is an armed person, 0.3 a civilian and 0 a thing. Predators weigh it before they attack.
@export_range(0.0, 10.0, 0.05, "or_greater") var strength := 1.0:
	set(value):
		strength = value
		_changed()
## The share that it takes off the range at which it is seen. Raise it while the player crouches.
@export_range(0.0, 1.0, 0.01) var stealth := 0.0:
	set(value):
		stealth = value
		_changed()
## Half of its width.
@export_range(0.05, 5.0, 0.05, "suffix:m") var radius := 0.4:
	set(value):
		radius = value
		_changed()
## From its feet to the top of its head.
@export_range(0.1, 10.0, 0.05, "suffix:m") var height := 1.8:
	set(value):
		height = value
		_changed()
## If false, animals take no notice of it.
@export var perceptible := true:
	set(value):
		perceptible = value
		_changed()
## Whether animals near it are kept awake.
@export var anchor := true:
	set(value):
		anchor = value
		_changed()
## Whether animals come to trust it just by its calm company. It takes up one of the 8 [member tags].
@export var tamer := false:
	set(value):
		tamer = value
		_changed()

@export_group("Riding")
## What is carried while it rides, facing its -Z. If null, this node's parent; or this node, if that holds the world.
@export var body: Node3D
## From the origin of [member body] up to the hips, which go on the seat.
@export_range(-2.0, 2.0, 0.01, "suffix:m") var hip_height := 0.9
## The share of the back's pitch and roll that [member body] takes. With 0 it stays upright.
@export_range(0.0, 1.0, 0.05) var lean := 0.5


## Whether [method mount] would succeed: the animal is of a rideable species, grown and free, and trusts this
## actor as far as its [code]riding/trust[/code] asks. Distance plays no part.
func can_mount(animal: int) -> bool:
	return get_world() != null and not is_riding() and _world.get_rides().would_carry(_world, animal, self)


## Gets on an animal. From now on the world puts [member body] on its seat in every frame.
func mount(animal: int) -> bool:
	if get_world() == null:
		push_error("%s: There is no VeldWorld3D to ride in." % name)
		return false
	return _world.get_rides().begin(_world, animal, self)


## Holds the reins, until the next call. Only the X and Z of [param direction] count, and with none the mount
## keeps its heading. With a [param speed] of 0 m/s it stops, and turns on the spot.
func ride(direction: Vector3, speed: float) -> bool:
	return is_riding() and _world.get_rides().steer(_world, self, direction, speed)


## Puts [member body] on open ground beside the mount, which waits until it is given an order.
func dismount() -> bool:
	return is_riding() and _world.get_rides().dismount(_world, self)


## The id of the animal that it rides, or 0.
func get_mount() -> int:
	return _world.get_rides().mount_of(self) if get_world() != null else 0


## Whether it is on an animal.
func is_riding() -> bool:
	return get_mount() != 0


## [member body], or what stands in for it.
func get_body() -> Node3D:
	if is_instance_valid(body):
		return body
	var parent := get_parent_node_3d()
	# Carrying the level would carry the world along too.
	return parent if parent != null and parent != get_world() and (_world == null or not parent.is_ancestor_of(_world)) else self


func get_gizmo_lines() -> PackedVector3Array:
	var ring := _ring(Vector2.ONE * radius, 16)
	var nose := Vector3.FORWARD * (radius + 0.5)
	return _loop(ring, 0.0) + _loop(ring, height) + PackedVector3Array([Vector3.ZERO, nose, Vector3.ZERO, Vector3.UP * height])
