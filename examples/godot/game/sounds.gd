extends Node3D
# Sounds for the wildlife's signals. They are synthesised, so that the demo needs no files.

const RATE := 22050
const MOST_AT_ONCE := 12

var _shot := _synthesise(0.7, func(time: float) -> float: return randf_range(-1.0, 1.0) * exp(-9.0 * time))
var _step := _synthesise(0.08, func(time: float) -> float: return sin(520.0 * time + randf()) * exp(-60.0 * time))
var _snarl := _synthesise(0.5, func(time: float) -> float: return fmod(time * 70.0 + 0.4 * randf(), 1.0) * sin(TAU * time) * 0.6)
var _howl := _synthesise(2.5, func(time: float) -> float: return sin(TAU * (380.0 * time - 40.0 * cos(1.4 * time))) * sin(0.4 * PI * time) * 0.5)
var _bleat := _synthesise(0.6, func(time: float) -> float: return fmod(time * 330.0 + 0.6 * sin(50.0 * time), 1.0) * sin(PI * time / 0.6) * 0.4)
var _whistle := _synthesise(0.4, func(time: float) -> float: return sin(TAU * time * (1700.0 + 1200.0 * time)) * sin(PI * time / 0.4) * 0.3)


func shot(at: Vector3) -> void:
	_play(_shot, at, 3.0)


func howl(at: Vector3) -> void:
	_play(_howl, at, 30.0)


func bleat(at: Vector3) -> void:
	_play(_bleat, at, 15.0)


func whistle(at: Vector3) -> void:
	_play(_whistle, at, 3.0)


func _on_footstep(_animal: int, _species: String, at: Vector3, speed: float) -> void:
	if speed > 2.5 and get_child_count() < MOST_AT_ONCE:
		_play(_step, at, speed)


func _on_animal_attacked(_animal: int, _species: String, at: Vector3) -> void:
	_play(_snarl, at, 6.0)


func _play(stream: AudioStream, at: Vector3, carries: float) -> void:
	if AudioServer.get_driver_name() == "Dummy":
		return
	var player := AudioStreamPlayer3D.new()
	player.stream = stream
	player.unit_size = carries
	player.position = at
	player.autoplay = true
	player.finished.connect(player.queue_free)
	add_child(player)


static func _synthesise(seconds: float, wave: Callable) -> AudioStreamWAV:
	var samples := PackedByteArray()
	samples.resize(int(seconds * RATE))
	for index in samples.size():
		var level: float = wave.call(float(index) / RATE)
		samples.encode_s8(index, int(127.0 * level))
	var stream := AudioStreamWAV.new()
	stream.mix_rate = RATE
	stream.data = samples
	return stream
