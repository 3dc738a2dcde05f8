/*eslint-disable block-scoped-var, id-length, no-control-regex, no-magic-numbers, no-mixed-operators, no-prototype-builtins, no-redeclare, no-shadow, no-var, sort-vars, default-case, jsdoc/require-param*/
import $protobuf from "protobufjs/minimal.js";

// Common aliases
const $Reader = $protobuf.Reader, $Writer = $protobuf.Writer, $util = $protobuf.util;
const $Object = $util.global.Object, $undefined = $util.global.undefined, $Error = $util.global.Error, $RangeError = $util.global.RangeError;

// Exported root namespace
const $root = {};

export const tenure = $root.tenure = (() => {

    /**
     * Namespace tenure.
     * @exports tenure
     * @namespace
     */
    const tenure = {};

    tenure.v1 = (function() {

        /**
         * Namespace v1.
         * @memberof tenure
         * @namespace
         */
        const v1 = {};

        v1.SessionRequest = (function() {

            /**
             * Properties of a SessionRequest.
             * @typedef {Object} tenure.v1.SessionRequest.$Properties
             * @property {tenure.v1.Open.$Properties|null} [open] SessionRequest open
             * @property {Array.<tenure.v1.Command.$Properties>|null} [commands] SessionRequest commands
             * @property {tenure.v1.Resume.$Properties|null} [resume] SessionRequest resume
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a SessionRequest.
             * @memberof tenure.v1
             * @interface ISessionRequest
             * @augments tenure.v1.SessionRequest.$Properties
             * @deprecated Use tenure.v1.SessionRequest.$Properties instead.
             */

            /**
             * Shape of a SessionRequest.
             * @typedef {tenure.v1.SessionRequest.$Properties} tenure.v1.SessionRequest.$Shape
             */

            /**
             * Constructs a new SessionRequest.
             * @memberof tenure.v1
             * @classdesc Represents a SessionRequest.
             * @constructor
             * @param {tenure.v1.SessionRequest.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const SessionRequest = function (properties) {
                this.commands = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * SessionRequest open.
             * @member {tenure.v1.Open.$Properties|null|undefined} open
             * @memberof tenure.v1.SessionRequest
             * @instance
             */
            SessionRequest.prototype.open = null;

            /**
             * SessionRequest commands.
             * @member {Array.<tenure.v1.Command.$Properties>} commands
             * @memberof tenure.v1.SessionRequest
             * @instance
             */
            SessionRequest.prototype.commands = $util.emptyArray;

            /**
             * SessionRequest resume.
             * @member {tenure.v1.Resume.$Properties|null|undefined} resume
             * @memberof tenure.v1.SessionRequest
             * @instance
             */
            SessionRequest.prototype.resume = null;

            /**
             * Encodes the specified SessionRequest message. Does not implicitly {@link tenure.v1.SessionRequest.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.SessionRequest
             * @static
             * @param {tenure.v1.SessionRequest.$Properties} message SessionRequest message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            SessionRequest.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.open != null && $Object.hasOwnProperty.call(message, "open"))
                    $root.tenure.v1.Open.encode(message.open, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.commands != null && message.commands.length)
                    for (let i = 0; i < message.commands.length; ++i)
                        $root.tenure.v1.Command.encode(message.commands[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
                if (message.resume != null && $Object.hasOwnProperty.call(message, "resume"))
                    $root.tenure.v1.Resume.encode(message.resume, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a SessionRequest message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.SessionRequest
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.SessionRequest & tenure.v1.SessionRequest.$Shape} SessionRequest
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            SessionRequest.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.SessionRequest();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            message.open = $root.tenure.v1.Open.decode(reader, reader.size(), $undefined, _depth + 1, message.open);
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if (!(message.commands && message.commands.length))
                                message.commands = [];
                            message.commands.push($root.tenure.v1.Command.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            message.resume = $root.tenure.v1.Resume.decode(reader, reader.size(), $undefined, _depth + 1, message.resume);
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return SessionRequest;
        })();

        v1.Open = (function() {

            /**
             * Properties of an Open.
             * @typedef {Object} tenure.v1.Open.$Properties
             * @property {number|null} [ttlMs] Open ttlMs
             * @property {string|null} [owner] Open owner
             * @property {boolean|null} [resumable] Open resumable
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an Open.
             * @memberof tenure.v1
             * @interface IOpen
             * @augments tenure.v1.Open.$Properties
             * @deprecated Use tenure.v1.Open.$Properties instead.
             */

            /**
             * Shape of an Open.
             * @typedef {tenure.v1.Open.$Properties} tenure.v1.Open.$Shape
             */

            /**
             * Constructs a new Open.
             * @memberof tenure.v1
             * @classdesc Represents an Open.
             * @constructor
             * @param {tenure.v1.Open.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Open = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Open ttlMs.
             * @member {number} ttlMs
             * @memberof tenure.v1.Open
             * @instance
             */
            Open.prototype.ttlMs = 0;

            /**
             * Open owner.
             * @member {string} owner
             * @memberof tenure.v1.Open
             * @instance
             */
            Open.prototype.owner = "";

            /**
             * Open resumable.
             * @member {boolean} resumable
             * @memberof tenure.v1.Open
             * @instance
             */
            Open.prototype.resumable = false;

            /**
             * Encodes the specified Open message. Does not implicitly {@link tenure.v1.Open.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Open
             * @static
             * @param {tenure.v1.Open.$Properties} message Open message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Open.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.ttlMs != null && $Object.hasOwnProperty.call(message, "ttlMs") && message.ttlMs !== 0)
                    writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.ttlMs);
                if (message.owner != null && $Object.hasOwnProperty.call(message, "owner") && message.owner !== "")
                    writer.uint32(/* id 2, wireType 2 =*/18).string(message.owner);
                if (message.resumable != null && $Object.hasOwnProperty.call(message, "resumable") && message.resumable !== false)
                    writer.uint32(/* id 3, wireType 0 =*/24).bool(message.resumable);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an Open message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Open
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Open & tenure.v1.Open.$Shape} Open
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Open.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Open();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.ttlMs = value;
                            else
                                delete message.ttlMs;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.owner = value;
                            else
                                delete message.owner;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.resumable = value;
                            else
                                delete message.resumable;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Open;
        })();

        v1.Command = (function() {

            /**
             * Properties of a Command.
             * @typedef {Object} tenure.v1.Command.$Properties
             * @property {tenure.v1.Acquire.$Properties|null} [acquire] Command acquire
             * @property {tenure.v1.Cancel.$Properties|null} [cancel] Command cancel
             * @property {tenure.v1.Release.$Properties|null} [release] Command release
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Command.
             * @memberof tenure.v1
             * @interface ICommand
             * @augments tenure.v1.Command.$Properties
             * @deprecated Use tenure.v1.Command.$Properties instead.
             */

            /**
             * Shape of a Command.
             * @typedef {tenure.v1.Command.$Properties} tenure.v1.Command.$Shape
             */

            /**
             * Constructs a new Command.
             * @memberof tenure.v1
             * @classdesc Represents a Command.
             * @constructor
             * @param {tenure.v1.Command.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Command = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Command acquire.
             * @member {tenure.v1.Acquire.$Properties|null|undefined} acquire
             * @memberof tenure.v1.Command
             * @instance
             */
            Command.prototype.acquire = null;

            /**
             * Command cancel.
             * @member {tenure.v1.Cancel.$Properties|null|undefined} cancel
             * @memberof tenure.v1.Command
             * @instance
             */
            Command.prototype.cancel = null;

            /**
             * Command release.
             * @member {tenure.v1.Release.$Properties|null|undefined} release
             * @memberof tenure.v1.Command
             * @instance
             */
            Command.prototype.release = null;

            /**
             * Encodes the specified Command message. Does not implicitly {@link tenure.v1.Command.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Command
             * @static
             * @param {tenure.v1.Command.$Properties} message Command message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Command.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.acquire != null && $Object.hasOwnProperty.call(message, "acquire"))
                    $root.tenure.v1.Acquire.encode(message.acquire, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.cancel != null && $Object.hasOwnProperty.call(message, "cancel"))
                    $root.tenure.v1.Cancel.encode(message.cancel, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
                if (message.release != null && $Object.hasOwnProperty.call(message, "release"))
                    $root.tenure.v1.Release.encode(message.release, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Command message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Command
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Command & tenure.v1.Command.$Shape} Command
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Command.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Command();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            message.acquire = $root.tenure.v1.Acquire.decode(reader, reader.size(), $undefined, _depth + 1, message.acquire);
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            message.cancel = $root.tenure.v1.Cancel.decode(reader, reader.size(), $undefined, _depth + 1, message.cancel);
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            message.release = $root.tenure.v1.Release.decode(reader, reader.size(), $undefined, _depth + 1, message.release);
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Command;
        })();

        /**
         * Mode enum.
         * @name tenure.v1.Mode
         * @enum {number}
         * @property {number} MODE_UNSPECIFIED=0 MODE_UNSPECIFIED value
         * @property {number} MODE_EXCLUSIVE=1 MODE_EXCLUSIVE value
         * @property {number} MODE_SHARED=2 MODE_SHARED value
         * @property {number} MODE_SEMAPHORE=3 MODE_SEMAPHORE value
         */
        v1.Mode = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "MODE_UNSPECIFIED"] = 0;
            values[valuesById[1] = "MODE_EXCLUSIVE"] = 1;
            values[valuesById[2] = "MODE_SHARED"] = 2;
            values[valuesById[3] = "MODE_SEMAPHORE"] = 3;
            return values;
        })();

        v1.Acquire = (function() {

            /**
             * Properties of an Acquire.
             * @typedef {Object} tenure.v1.Acquire.$Properties
             * @property {number|Long|null} [claimId] Acquire claimId
             * @property {Array.<string>|null} [names] Acquire names
             * @property {number|null} [waitMs] Acquire waitMs
             * @property {tenure.v1.Mode|null} [mode] Acquire mode
             * @property {number|null} [limit] Acquire limit
             * @property {number|null} [permits] Acquire permits
             * @property {number|null} [maxHoldMs] Acquire maxHoldMs
             * @property {number|null} [minHoldMs] Acquire minHoldMs
             * @property {string|null} [value] Acquire value
             * @property {boolean|null} [brief] Acquire brief
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an Acquire.
             * @memberof tenure.v1
             * @interface IAcquire
             * @augments tenure.v1.Acquire.$Properties
             * @deprecated Use tenure.v1.Acquire.$Properties instead.
             */

            /**
             * Shape of an Acquire.
             * @typedef {tenure.v1.Acquire.$Properties} tenure.v1.Acquire.$Shape
             */

            /**
             * Constructs a new Acquire.
             * @memberof tenure.v1
             * @classdesc Represents an Acquire.
             * @constructor
             * @param {tenure.v1.Acquire.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Acquire = function (properties) {
                this.names = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Acquire claimId.
             * @member {number|Long} claimId
             * @memberof tenure.v1.Acquire
             * @instance
             */
            Acquire.prototype.claimId = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

            /**
             * Acquire names.
             * @member {Array.<string>} names
             * @memberof tenure.v1.Acquire
             * @instance
             */
            Acquire.prototype.names = $util.emptyArray;

            /**
             * Acquire waitMs.
             * @member {number|null|undefined} waitMs
             * @memberof tenure.v1.Acquire
             * @instance
             */
            Acquire.prototype.waitMs = null;

            /**
             * Acquire mode.
             * @member {tenure.v1.Mode} mode
             * @memberof tenure.v1.Acquire
             * @instance
             */
            Acquire.prototype.mode = 0;

            /**
             * Acquire limit.
             * @member {number} limit
             * @memberof tenure.v1.Acquire
             * @instance
             */
            Acquire.prototype.limit = 0;

            /**
             * Acquire permits.
             * @member {number} permits
             * @memberof tenure.v1.Acquire
             * @instance
             */
            Acquire.prototype.permits = 0;

            /**
             * Acquire maxHoldMs.
             * @member {number} maxHoldMs
             * @memberof tenure.v1.Acquire
             * @instance
             */
            Acquire.prototype.maxHoldMs = 0;

            /**
             * Acquire minHoldMs.
             * @member {number} minHoldMs
             * @memberof tenure.v1.Acquire
             * @instance
             */
            Acquire.prototype.minHoldMs = 0;

            /**
             * Acquire value.
             * @member {string} value
             * @memberof tenure.v1.Acquire
             * @instance
             */
            Acquire.prototype.value = "";

            /**
             * Acquire brief.
             * @member {boolean} brief
             * @memberof tenure.v1.Acquire
             * @instance
             */
            Acquire.prototype.brief = false;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Acquire.prototype, "_waitMs", {
                get: $util.oneOfGetter($oneOfFields = ["waitMs"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified Acquire message. Does not implicitly {@link tenure.v1.Acquire.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Acquire
             * @static
             * @param {tenure.v1.Acquire.$Properties} message Acquire message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Acquire.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.claimId != null && $Object.hasOwnProperty.call(message, "claimId") && (typeof message.claimId === "object" ? message.claimId.low || message.claimId.high : message.claimId !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.claimId);
                if (message.names != null && message.names.length)
                    for (let i = 0; i < message.names.length; ++i)
                        writer.uint32(/* id 2, wireType 2 =*/18).string(message.names[i]);
                if (message.waitMs != null && $Object.hasOwnProperty.call(message, "waitMs"))
                    writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.waitMs);
                if (message.mode != null && $Object.hasOwnProperty.call(message, "mode") && message.mode !== 0)
                    writer.uint32(/* id 4, wireType 0 =*/32).int32(message.mode);
                if (message.limit != null && $Object.hasOwnProperty.call(message, "limit") && message.limit !== 0)
                    writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.limit);
                if (message.permits != null && $Object.hasOwnProperty.call(message, "permits") && message.permits !== 0)
                    writer.uint32(/* id 6, wireType 0 =*/48).uint32(message.permits);
                if (message.maxHoldMs != null && $Object.hasOwnProperty.call(message, "maxHoldMs") && message.maxHoldMs !== 0)
                    writer.uint32(/* id 7, wireType 0 =*/56).uint32(message.maxHoldMs);
                if (message.minHoldMs != null && $Object.hasOwnProperty.call(message, "minHoldMs") && message.minHoldMs !== 0)
                    writer.uint32(/* id 8, wireType 0 =*/64).uint32(message.minHoldMs);
                if (message.value != null && $Object.hasOwnProperty.call(message, "value") && message.value !== "")
                    writer.uint32(/* id 9, wireType 2 =*/74).string(message.value);
                if (message.brief != null && $Object.hasOwnProperty.call(message, "brief") && message.brief !== false)
                    writer.uint32(/* id 10, wireType 0 =*/80).bool(message.brief);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an Acquire message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Acquire
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Acquire & tenure.v1.Acquire.$Shape} Acquire
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Acquire.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Acquire();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.claimId = value;
                            else
                                delete message.claimId;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if (!(message.names && message.names.length))
                                message.names = [];
                            message.names.push(reader.string());
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            message.waitMs = reader.uint32();
                            message._waitMs = "waitMs";
                            continue;
                        }
                    case 4: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.mode = value;
                            else
                                delete message.mode;
                            continue;
                        }
                    case 5: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.limit = value;
                            else
                                delete message.limit;
                            continue;
                        }
                    case 6: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.permits = value;
                            else
                                delete message.permits;
                            continue;
                        }
                    case 7: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.maxHoldMs = value;
                            else
                                delete message.maxHoldMs;
                            continue;
                        }
                    case 8: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.minHoldMs = value;
                            else
                                delete message.minHoldMs;
                            continue;
                        }
                    case 9: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.value = value;
                            else
                                delete message.value;
                            continue;
                        }
                    case 10: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.brief = value;
                            else
                                delete message.brief;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Acquire;
        })();

        v1.Cancel = (function() {

            /**
             * Properties of a Cancel.
             * @typedef {Object} tenure.v1.Cancel.$Properties
             * @property {number|Long|null} [claimId] Cancel claimId
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Cancel.
             * @memberof tenure.v1
             * @interface ICancel
             * @augments tenure.v1.Cancel.$Properties
             * @deprecated Use tenure.v1.Cancel.$Properties instead.
             */

            /**
             * Shape of a Cancel.
             * @typedef {tenure.v1.Cancel.$Properties} tenure.v1.Cancel.$Shape
             */

            /**
             * Constructs a new Cancel.
             * @memberof tenure.v1
             * @classdesc Represents a Cancel.
             * @constructor
             * @param {tenure.v1.Cancel.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Cancel = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Cancel claimId.
             * @member {number|Long} claimId
             * @memberof tenure.v1.Cancel
             * @instance
             */
            Cancel.prototype.claimId = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

            /**
             * Encodes the specified Cancel message. Does not implicitly {@link tenure.v1.Cancel.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Cancel
             * @static
             * @param {tenure.v1.Cancel.$Properties} message Cancel message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Cancel.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.claimId != null && $Object.hasOwnProperty.call(message, "claimId") && (typeof message.claimId === "object" ? message.claimId.low || message.claimId.high : message.claimId !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.claimId);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Cancel message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Cancel
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Cancel & tenure.v1.Cancel.$Shape} Cancel
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Cancel.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Cancel();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.claimId = value;
                            else
                                delete message.claimId;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Cancel;
        })();

        v1.Release = (function() {

            /**
             * Properties of a Release.
             * @typedef {Object} tenure.v1.Release.$Properties
             * @property {number|Long|null} [claimId] Release claimId
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Release.
             * @memberof tenure.v1
             * @interface IRelease
             * @augments tenure.v1.Release.$Properties
             * @deprecated Use tenure.v1.Release.$Properties instead.
             */

            /**
             * Shape of a Release.
             * @typedef {tenure.v1.Release.$Properties} tenure.v1.Release.$Shape
             */

            /**
             * Constructs a new Release.
             * @memberof tenure.v1
             * @classdesc Represents a Release.
             * @constructor
             * @param {tenure.v1.Release.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Release = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Release claimId.
             * @member {number|Long} claimId
             * @memberof tenure.v1.Release
             * @instance
             */
            Release.prototype.claimId = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

            /**
             * Encodes the specified Release message. Does not implicitly {@link tenure.v1.Release.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Release
             * @static
             * @param {tenure.v1.Release.$Properties} message Release message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Release.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.claimId != null && $Object.hasOwnProperty.call(message, "claimId") && (typeof message.claimId === "object" ? message.claimId.low || message.claimId.high : message.claimId !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.claimId);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Release message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Release
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Release & tenure.v1.Release.$Shape} Release
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Release.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Release();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.claimId = value;
                            else
                                delete message.claimId;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Release;
        })();

        v1.Resume = (function() {

            /**
             * Properties of a Resume.
             * @typedef {Object} tenure.v1.Resume.$Properties
             * @property {Uint8Array|null} [token] Resume token
             * @property {number|null} [epoch] Resume epoch
             * @property {Array.<tenure.v1.ResumedClaim.$Properties>|null} [claims] Resume claims
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Resume.
             * @memberof tenure.v1
             * @interface IResume
             * @augments tenure.v1.Resume.$Properties
             * @deprecated Use tenure.v1.Resume.$Properties instead.
             */

            /**
             * Shape of a Resume.
             * @typedef {tenure.v1.Resume.$Properties} tenure.v1.Resume.$Shape
             */

            /**
             * Constructs a new Resume.
             * @memberof tenure.v1
             * @classdesc Represents a Resume.
             * @constructor
             * @param {tenure.v1.Resume.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Resume = function (properties) {
                this.claims = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Resume token.
             * @member {Uint8Array} token
             * @memberof tenure.v1.Resume
             * @instance
             */
            Resume.prototype.token = $util.newBuffer([]);

            /**
             * Resume epoch.
             * @member {number} epoch
             * @memberof tenure.v1.Resume
             * @instance
             */
            Resume.prototype.epoch = 0;

            /**
             * Resume claims.
             * @member {Array.<tenure.v1.ResumedClaim.$Properties>} claims
             * @memberof tenure.v1.Resume
             * @instance
             */
            Resume.prototype.claims = $util.emptyArray;

            /**
             * Encodes the specified Resume message. Does not implicitly {@link tenure.v1.Resume.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Resume
             * @static
             * @param {tenure.v1.Resume.$Properties} message Resume message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Resume.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.token != null && $Object.hasOwnProperty.call(message, "token") && message.token.length)
                    writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.token);
                if (message.epoch != null && $Object.hasOwnProperty.call(message, "epoch") && message.epoch !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.epoch);
                if (message.claims != null && message.claims.length)
                    for (let i = 0; i < message.claims.length; ++i)
                        $root.tenure.v1.ResumedClaim.encode(message.claims[i], writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Resume message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Resume
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Resume & tenure.v1.Resume.$Shape} Resume
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Resume.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Resume();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.bytes()).length)
                                message.token = value;
                            else
                                delete message.token;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.epoch = value;
                            else
                                delete message.epoch;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            if (!(message.claims && message.claims.length))
                                message.claims = [];
                            message.claims.push($root.tenure.v1.ResumedClaim.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Resume;
        })();

        /**
         * ClaimState enum.
         * @name tenure.v1.ClaimState
         * @enum {number}
         * @property {number} CLAIM_STATE_UNSPECIFIED=0 CLAIM_STATE_UNSPECIFIED value
         * @property {number} CLAIM_STATE_SENT=1 CLAIM_STATE_SENT value
         * @property {number} CLAIM_STATE_QUEUED=2 CLAIM_STATE_QUEUED value
         * @property {number} CLAIM_STATE_HELD=3 CLAIM_STATE_HELD value
         * @property {number} CLAIM_STATE_ENDING=4 CLAIM_STATE_ENDING value
         */
        v1.ClaimState = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "CLAIM_STATE_UNSPECIFIED"] = 0;
            values[valuesById[1] = "CLAIM_STATE_SENT"] = 1;
            values[valuesById[2] = "CLAIM_STATE_QUEUED"] = 2;
            values[valuesById[3] = "CLAIM_STATE_HELD"] = 3;
            values[valuesById[4] = "CLAIM_STATE_ENDING"] = 4;
            return values;
        })();

        v1.ResumedClaim = (function() {

            /**
             * Properties of a ResumedClaim.
             * @typedef {Object} tenure.v1.ResumedClaim.$Properties
             * @property {tenure.v1.Acquire.$Properties|null} [acquire] ResumedClaim acquire
             * @property {tenure.v1.ClaimState|null} [state] ResumedClaim state
             * @property {number|Long|null} [fence] ResumedClaim fence
             * @property {number|null} [heldMs] ResumedClaim heldMs
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a ResumedClaim.
             * @memberof tenure.v1
             * @interface IResumedClaim
             * @augments tenure.v1.ResumedClaim.$Properties
             * @deprecated Use tenure.v1.ResumedClaim.$Properties instead.
             */

            /**
             * Shape of a ResumedClaim.
             * @typedef {tenure.v1.ResumedClaim.$Properties} tenure.v1.ResumedClaim.$Shape
             */

            /**
             * Constructs a new ResumedClaim.
             * @memberof tenure.v1
             * @classdesc Represents a ResumedClaim.
             * @constructor
             * @param {tenure.v1.ResumedClaim.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const ResumedClaim = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * ResumedClaim acquire.
             * @member {tenure.v1.Acquire.$Properties|null|undefined} acquire
             * @memberof tenure.v1.ResumedClaim
             * @instance
             */
            ResumedClaim.prototype.acquire = null;

            /**
             * ResumedClaim state.
             * @member {tenure.v1.ClaimState} state
             * @memberof tenure.v1.ResumedClaim
             * @instance
             */
            ResumedClaim.prototype.state = 0;

            /**
             * ResumedClaim fence.
             * @member {number|Long} fence
             * @memberof tenure.v1.ResumedClaim
             * @instance
             */
            ResumedClaim.prototype.fence = $util.Long ? $util.Long.fromBits(0,0,false) : 0;

            /**
             * ResumedClaim heldMs.
             * @member {number} heldMs
             * @memberof tenure.v1.ResumedClaim
             * @instance
             */
            ResumedClaim.prototype.heldMs = 0;

            /**
             * Encodes the specified ResumedClaim message. Does not implicitly {@link tenure.v1.ResumedClaim.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.ResumedClaim
             * @static
             * @param {tenure.v1.ResumedClaim.$Properties} message ResumedClaim message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            ResumedClaim.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.acquire != null && $Object.hasOwnProperty.call(message, "acquire"))
                    $root.tenure.v1.Acquire.encode(message.acquire, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.state != null && $Object.hasOwnProperty.call(message, "state") && message.state !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).int32(message.state);
                if (message.fence != null && $Object.hasOwnProperty.call(message, "fence") && (typeof message.fence === "object" ? message.fence.low || message.fence.high : message.fence !== 0))
                    writer.uint32(/* id 3, wireType 0 =*/24).int64(message.fence);
                if (message.heldMs != null && $Object.hasOwnProperty.call(message, "heldMs") && message.heldMs !== 0)
                    writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.heldMs);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a ResumedClaim message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.ResumedClaim
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.ResumedClaim & tenure.v1.ResumedClaim.$Shape} ResumedClaim
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            ResumedClaim.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.ResumedClaim();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            message.acquire = $root.tenure.v1.Acquire.decode(reader, reader.size(), $undefined, _depth + 1, message.acquire);
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.state = value;
                            else
                                delete message.state;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.int64()) === "object" ? value.low || value.high : value !== 0)
                                message.fence = value;
                            else
                                delete message.fence;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.heldMs = value;
                            else
                                delete message.heldMs;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return ResumedClaim;
        })();

        v1.SessionResponse = (function() {

            /**
             * Properties of a SessionResponse.
             * @typedef {Object} tenure.v1.SessionResponse.$Properties
             * @property {Array.<tenure.v1.Event.$Properties>|null} [events] SessionResponse events
             * @property {number|Long|null} [received] SessionResponse received
             * @property {number|null} [validForMs] SessionResponse validForMs
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a SessionResponse.
             * @memberof tenure.v1
             * @interface ISessionResponse
             * @augments tenure.v1.SessionResponse.$Properties
             * @deprecated Use tenure.v1.SessionResponse.$Properties instead.
             */

            /**
             * Shape of a SessionResponse.
             * @typedef {tenure.v1.SessionResponse.$Properties} tenure.v1.SessionResponse.$Shape
             */

            /**
             * Constructs a new SessionResponse.
             * @memberof tenure.v1
             * @classdesc Represents a SessionResponse.
             * @constructor
             * @param {tenure.v1.SessionResponse.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const SessionResponse = function (properties) {
                this.events = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * SessionResponse events.
             * @member {Array.<tenure.v1.Event.$Properties>} events
             * @memberof tenure.v1.SessionResponse
             * @instance
             */
            SessionResponse.prototype.events = $util.emptyArray;

            /**
             * SessionResponse received.
             * @member {number|Long} received
             * @memberof tenure.v1.SessionResponse
             * @instance
             */
            SessionResponse.prototype.received = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

            /**
             * SessionResponse validForMs.
             * @member {number} validForMs
             * @memberof tenure.v1.SessionResponse
             * @instance
             */
            SessionResponse.prototype.validForMs = 0;

            /**
             * Encodes the specified SessionResponse message. Does not implicitly {@link tenure.v1.SessionResponse.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.SessionResponse
             * @static
             * @param {tenure.v1.SessionResponse.$Properties} message SessionResponse message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            SessionResponse.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.events != null && message.events.length)
                    for (let i = 0; i < message.events.length; ++i)
                        $root.tenure.v1.Event.encode(message.events[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.received != null && $Object.hasOwnProperty.call(message, "received") && (typeof message.received === "object" ? message.received.low || message.received.high : message.received !== 0))
                    writer.uint32(/* id 2, wireType 0 =*/16).uint64(message.received);
                if (message.validForMs != null && $Object.hasOwnProperty.call(message, "validForMs") && message.validForMs !== 0)
                    writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.validForMs);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a SessionResponse message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.SessionResponse
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.SessionResponse & tenure.v1.SessionResponse.$Shape} SessionResponse
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            SessionResponse.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.SessionResponse();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if (!(message.events && message.events.length))
                                message.events = [];
                            message.events.push($root.tenure.v1.Event.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.received = value;
                            else
                                delete message.received;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.validForMs = value;
                            else
                                delete message.validForMs;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return SessionResponse;
        })();

        v1.Event = (function() {

            /**
             * Properties of an Event.
             * @typedef {Object} tenure.v1.Event.$Properties
             * @property {tenure.v1.Opened.$Properties|null} [opened] Event opened
             * @property {tenure.v1.Queued.$Properties|null} [queued] Event queued
             * @property {tenure.v1.Granted.$Properties|null} [granted] Event granted
             * @property {tenure.v1.Busy.$Properties|null} [busy] Event busy
             * @property {tenure.v1.Released.$Properties|null} [released] Event released
             * @property {tenure.v1.Lost.$Properties|null} [lost] Event lost
             * @property {tenure.v1.Rejected.$Properties|null} [rejected] Event rejected
             * @property {tenure.v1.Draining.$Properties|null} [draining] Event draining
             * @property {tenure.v1.Resumed.$Properties|null} [resumed] Event resumed
             * @property {tenure.v1.Closed.$Properties|null} [closed] Event closed
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an Event.
             * @memberof tenure.v1
             * @interface IEvent
             * @augments tenure.v1.Event.$Properties
             * @deprecated Use tenure.v1.Event.$Properties instead.
             */

            /**
             * Shape of an Event.
             * @typedef {tenure.v1.Event.$Properties} tenure.v1.Event.$Shape
             */

            /**
             * Constructs a new Event.
             * @memberof tenure.v1
             * @classdesc Represents an Event.
             * @constructor
             * @param {tenure.v1.Event.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Event = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Event opened.
             * @member {tenure.v1.Opened.$Properties|null|undefined} opened
             * @memberof tenure.v1.Event
             * @instance
             */
            Event.prototype.opened = null;

            /**
             * Event queued.
             * @member {tenure.v1.Queued.$Properties|null|undefined} queued
             * @memberof tenure.v1.Event
             * @instance
             */
            Event.prototype.queued = null;

            /**
             * Event granted.
             * @member {tenure.v1.Granted.$Properties|null|undefined} granted
             * @memberof tenure.v1.Event
             * @instance
             */
            Event.prototype.granted = null;

            /**
             * Event busy.
             * @member {tenure.v1.Busy.$Properties|null|undefined} busy
             * @memberof tenure.v1.Event
             * @instance
             */
            Event.prototype.busy = null;

            /**
             * Event released.
             * @member {tenure.v1.Released.$Properties|null|undefined} released
             * @memberof tenure.v1.Event
             * @instance
             */
            Event.prototype.released = null;

            /**
             * Event lost.
             * @member {tenure.v1.Lost.$Properties|null|undefined} lost
             * @memberof tenure.v1.Event
             * @instance
             */
            Event.prototype.lost = null;

            /**
             * Event rejected.
             * @member {tenure.v1.Rejected.$Properties|null|undefined} rejected
             * @memberof tenure.v1.Event
             * @instance
             */
            Event.prototype.rejected = null;

            /**
             * Event draining.
             * @member {tenure.v1.Draining.$Properties|null|undefined} draining
             * @memberof tenure.v1.Event
             * @instance
             */
            Event.prototype.draining = null;

            /**
             * Event resumed.
             * @member {tenure.v1.Resumed.$Properties|null|undefined} resumed
             * @memberof tenure.v1.Event
             * @instance
             */
            Event.prototype.resumed = null;

            /**
             * Event closed.
             * @member {tenure.v1.Closed.$Properties|null|undefined} closed
             * @memberof tenure.v1.Event
             * @instance
             */
            Event.prototype.closed = null;

            /**
             * Encodes the specified Event message. Does not implicitly {@link tenure.v1.Event.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Event
             * @static
             * @param {tenure.v1.Event.$Properties} message Event message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Event.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.opened != null && $Object.hasOwnProperty.call(message, "opened"))
                    $root.tenure.v1.Opened.encode(message.opened, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.queued != null && $Object.hasOwnProperty.call(message, "queued"))
                    $root.tenure.v1.Queued.encode(message.queued, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
                if (message.granted != null && $Object.hasOwnProperty.call(message, "granted"))
                    $root.tenure.v1.Granted.encode(message.granted, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
                if (message.busy != null && $Object.hasOwnProperty.call(message, "busy"))
                    $root.tenure.v1.Busy.encode(message.busy, writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
                if (message.released != null && $Object.hasOwnProperty.call(message, "released"))
                    $root.tenure.v1.Released.encode(message.released, writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
                if (message.lost != null && $Object.hasOwnProperty.call(message, "lost"))
                    $root.tenure.v1.Lost.encode(message.lost, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
                if (message.rejected != null && $Object.hasOwnProperty.call(message, "rejected"))
                    $root.tenure.v1.Rejected.encode(message.rejected, writer.uint32(/* id 7, wireType 2 =*/58).fork(), _depth + 1).ldelim();
                if (message.draining != null && $Object.hasOwnProperty.call(message, "draining"))
                    $root.tenure.v1.Draining.encode(message.draining, writer.uint32(/* id 8, wireType 2 =*/66).fork(), _depth + 1).ldelim();
                if (message.resumed != null && $Object.hasOwnProperty.call(message, "resumed"))
                    $root.tenure.v1.Resumed.encode(message.resumed, writer.uint32(/* id 9, wireType 2 =*/74).fork(), _depth + 1).ldelim();
                if (message.closed != null && $Object.hasOwnProperty.call(message, "closed"))
                    $root.tenure.v1.Closed.encode(message.closed, writer.uint32(/* id 10, wireType 2 =*/82).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an Event message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Event
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Event & tenure.v1.Event.$Shape} Event
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Event.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Event();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            message.opened = $root.tenure.v1.Opened.decode(reader, reader.size(), $undefined, _depth + 1, message.opened);
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            message.queued = $root.tenure.v1.Queued.decode(reader, reader.size(), $undefined, _depth + 1, message.queued);
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            message.granted = $root.tenure.v1.Granted.decode(reader, reader.size(), $undefined, _depth + 1, message.granted);
                            continue;
                        }
                    case 4: {
                            if (wireType !== 2)
                                break;
                            message.busy = $root.tenure.v1.Busy.decode(reader, reader.size(), $undefined, _depth + 1, message.busy);
                            continue;
                        }
                    case 5: {
                            if (wireType !== 2)
                                break;
                            message.released = $root.tenure.v1.Released.decode(reader, reader.size(), $undefined, _depth + 1, message.released);
                            continue;
                        }
                    case 6: {
                            if (wireType !== 2)
                                break;
                            message.lost = $root.tenure.v1.Lost.decode(reader, reader.size(), $undefined, _depth + 1, message.lost);
                            continue;
                        }
                    case 7: {
                            if (wireType !== 2)
                                break;
                            message.rejected = $root.tenure.v1.Rejected.decode(reader, reader.size(), $undefined, _depth + 1, message.rejected);
                            continue;
                        }
                    case 8: {
                            if (wireType !== 2)
                                break;
                            message.draining = $root.tenure.v1.Draining.decode(reader, reader.size(), $undefined, _depth + 1, message.draining);
                            continue;
                        }
                    case 9: {
                            if (wireType !== 2)
                                break;
                            message.resumed = $root.tenure.v1.Resumed.decode(reader, reader.size(), $undefined, _depth + 1, message.resumed);
                            continue;
                        }
                    case 10: {
                            if (wireType !== 2)
                                break;
                            message.closed = $root.tenure.v1.Closed.decode(reader, reader.size(), $undefined, _depth + 1, message.closed);
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Event;
        })();

        v1.Opened = (function() {

            /**
             * Properties of an Opened.
             * @typedef {Object} tenure.v1.Opened.$Properties
             * @property {string|null} [storeId] Opened storeId
             * @property {string|null} [coordinator] Opened coordinator
             * @property {Uint8Array|null} [token] Opened token
             * @property {number|null} [ttlMs] Opened ttlMs
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an Opened.
             * @memberof tenure.v1
             * @interface IOpened
             * @augments tenure.v1.Opened.$Properties
             * @deprecated Use tenure.v1.Opened.$Properties instead.
             */

            /**
             * Shape of an Opened.
             * @typedef {tenure.v1.Opened.$Properties} tenure.v1.Opened.$Shape
             */

            /**
             * Constructs a new Opened.
             * @memberof tenure.v1
             * @classdesc Represents an Opened.
             * @constructor
             * @param {tenure.v1.Opened.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Opened = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Opened storeId.
             * @member {string} storeId
             * @memberof tenure.v1.Opened
             * @instance
             */
            Opened.prototype.storeId = "";

            /**
             * Opened coordinator.
             * @member {string} coordinator
             * @memberof tenure.v1.Opened
             * @instance
             */
            Opened.prototype.coordinator = "";

            /**
             * Opened token.
             * @member {Uint8Array} token
             * @memberof tenure.v1.Opened
             * @instance
             */
            Opened.prototype.token = $util.newBuffer([]);

            /**
             * Opened ttlMs.
             * @member {number} ttlMs
             * @memberof tenure.v1.Opened
             * @instance
             */
            Opened.prototype.ttlMs = 0;

            /**
             * Encodes the specified Opened message. Does not implicitly {@link tenure.v1.Opened.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Opened
             * @static
             * @param {tenure.v1.Opened.$Properties} message Opened message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Opened.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.storeId != null && $Object.hasOwnProperty.call(message, "storeId") && message.storeId !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.storeId);
                if (message.coordinator != null && $Object.hasOwnProperty.call(message, "coordinator") && message.coordinator !== "")
                    writer.uint32(/* id 2, wireType 2 =*/18).string(message.coordinator);
                if (message.token != null && $Object.hasOwnProperty.call(message, "token") && message.token.length)
                    writer.uint32(/* id 3, wireType 2 =*/26).bytes(message.token);
                if (message.ttlMs != null && $Object.hasOwnProperty.call(message, "ttlMs") && message.ttlMs !== 0)
                    writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.ttlMs);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an Opened message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Opened
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Opened & tenure.v1.Opened.$Shape} Opened
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Opened.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Opened();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.storeId = value;
                            else
                                delete message.storeId;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.coordinator = value;
                            else
                                delete message.coordinator;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.bytes()).length)
                                message.token = value;
                            else
                                delete message.token;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.ttlMs = value;
                            else
                                delete message.ttlMs;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Opened;
        })();

        v1.Queued = (function() {

            /**
             * Properties of a Queued.
             * @typedef {Object} tenure.v1.Queued.$Properties
             * @property {number|Long|null} [claimId] Queued claimId
             * @property {number|null} [ahead] Queued ahead
             * @property {Array.<tenure.v1.Entry.$Properties>|null} [holders] Queued holders
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Queued.
             * @memberof tenure.v1
             * @interface IQueued
             * @augments tenure.v1.Queued.$Properties
             * @deprecated Use tenure.v1.Queued.$Properties instead.
             */

            /**
             * Shape of a Queued.
             * @typedef {tenure.v1.Queued.$Properties} tenure.v1.Queued.$Shape
             */

            /**
             * Constructs a new Queued.
             * @memberof tenure.v1
             * @classdesc Represents a Queued.
             * @constructor
             * @param {tenure.v1.Queued.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Queued = function (properties) {
                this.holders = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Queued claimId.
             * @member {number|Long} claimId
             * @memberof tenure.v1.Queued
             * @instance
             */
            Queued.prototype.claimId = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

            /**
             * Queued ahead.
             * @member {number} ahead
             * @memberof tenure.v1.Queued
             * @instance
             */
            Queued.prototype.ahead = 0;

            /**
             * Queued holders.
             * @member {Array.<tenure.v1.Entry.$Properties>} holders
             * @memberof tenure.v1.Queued
             * @instance
             */
            Queued.prototype.holders = $util.emptyArray;

            /**
             * Encodes the specified Queued message. Does not implicitly {@link tenure.v1.Queued.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Queued
             * @static
             * @param {tenure.v1.Queued.$Properties} message Queued message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Queued.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.claimId != null && $Object.hasOwnProperty.call(message, "claimId") && (typeof message.claimId === "object" ? message.claimId.low || message.claimId.high : message.claimId !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.claimId);
                if (message.ahead != null && $Object.hasOwnProperty.call(message, "ahead") && message.ahead !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.ahead);
                if (message.holders != null && message.holders.length)
                    for (let i = 0; i < message.holders.length; ++i)
                        $root.tenure.v1.Entry.encode(message.holders[i], writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Queued message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Queued
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Queued & tenure.v1.Queued.$Shape} Queued
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Queued.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Queued();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.claimId = value;
                            else
                                delete message.claimId;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.ahead = value;
                            else
                                delete message.ahead;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            if (!(message.holders && message.holders.length))
                                message.holders = [];
                            message.holders.push($root.tenure.v1.Entry.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Queued;
        })();

        v1.Granted = (function() {

            /**
             * Properties of a Granted.
             * @typedef {Object} tenure.v1.Granted.$Properties
             * @property {number|Long|null} [claimId] Granted claimId
             * @property {number|Long|null} [fence] Granted fence
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Granted.
             * @memberof tenure.v1
             * @interface IGranted
             * @augments tenure.v1.Granted.$Properties
             * @deprecated Use tenure.v1.Granted.$Properties instead.
             */

            /**
             * Shape of a Granted.
             * @typedef {tenure.v1.Granted.$Properties} tenure.v1.Granted.$Shape
             */

            /**
             * Constructs a new Granted.
             * @memberof tenure.v1
             * @classdesc Represents a Granted.
             * @constructor
             * @param {tenure.v1.Granted.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Granted = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Granted claimId.
             * @member {number|Long} claimId
             * @memberof tenure.v1.Granted
             * @instance
             */
            Granted.prototype.claimId = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

            /**
             * Granted fence.
             * @member {number|Long} fence
             * @memberof tenure.v1.Granted
             * @instance
             */
            Granted.prototype.fence = $util.Long ? $util.Long.fromBits(0,0,false) : 0;

            /**
             * Encodes the specified Granted message. Does not implicitly {@link tenure.v1.Granted.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Granted
             * @static
             * @param {tenure.v1.Granted.$Properties} message Granted message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Granted.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.claimId != null && $Object.hasOwnProperty.call(message, "claimId") && (typeof message.claimId === "object" ? message.claimId.low || message.claimId.high : message.claimId !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.claimId);
                if (message.fence != null && $Object.hasOwnProperty.call(message, "fence") && (typeof message.fence === "object" ? message.fence.low || message.fence.high : message.fence !== 0))
                    writer.uint32(/* id 2, wireType 0 =*/16).int64(message.fence);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Granted message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Granted
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Granted & tenure.v1.Granted.$Shape} Granted
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Granted.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Granted();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.claimId = value;
                            else
                                delete message.claimId;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.int64()) === "object" ? value.low || value.high : value !== 0)
                                message.fence = value;
                            else
                                delete message.fence;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Granted;
        })();

        v1.Busy = (function() {

            /**
             * Properties of a Busy.
             * @typedef {Object} tenure.v1.Busy.$Properties
             * @property {number|Long|null} [claimId] Busy claimId
             * @property {Array.<tenure.v1.Entry.$Properties>|null} [holders] Busy holders
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Busy.
             * @memberof tenure.v1
             * @interface IBusy
             * @augments tenure.v1.Busy.$Properties
             * @deprecated Use tenure.v1.Busy.$Properties instead.
             */

            /**
             * Shape of a Busy.
             * @typedef {tenure.v1.Busy.$Properties} tenure.v1.Busy.$Shape
             */

            /**
             * Constructs a new Busy.
             * @memberof tenure.v1
             * @classdesc Represents a Busy.
             * @constructor
             * @param {tenure.v1.Busy.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Busy = function (properties) {
                this.holders = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Busy claimId.
             * @member {number|Long} claimId
             * @memberof tenure.v1.Busy
             * @instance
             */
            Busy.prototype.claimId = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

            /**
             * Busy holders.
             * @member {Array.<tenure.v1.Entry.$Properties>} holders
             * @memberof tenure.v1.Busy
             * @instance
             */
            Busy.prototype.holders = $util.emptyArray;

            /**
             * Encodes the specified Busy message. Does not implicitly {@link tenure.v1.Busy.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Busy
             * @static
             * @param {tenure.v1.Busy.$Properties} message Busy message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Busy.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.claimId != null && $Object.hasOwnProperty.call(message, "claimId") && (typeof message.claimId === "object" ? message.claimId.low || message.claimId.high : message.claimId !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.claimId);
                if (message.holders != null && message.holders.length)
                    for (let i = 0; i < message.holders.length; ++i)
                        $root.tenure.v1.Entry.encode(message.holders[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Busy message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Busy
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Busy & tenure.v1.Busy.$Shape} Busy
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Busy.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Busy();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.claimId = value;
                            else
                                delete message.claimId;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if (!(message.holders && message.holders.length))
                                message.holders = [];
                            message.holders.push($root.tenure.v1.Entry.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Busy;
        })();

        v1.Released = (function() {

            /**
             * Properties of a Released.
             * @typedef {Object} tenure.v1.Released.$Properties
             * @property {number|Long|null} [claimId] Released claimId
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Released.
             * @memberof tenure.v1
             * @interface IReleased
             * @augments tenure.v1.Released.$Properties
             * @deprecated Use tenure.v1.Released.$Properties instead.
             */

            /**
             * Shape of a Released.
             * @typedef {tenure.v1.Released.$Properties} tenure.v1.Released.$Shape
             */

            /**
             * Constructs a new Released.
             * @memberof tenure.v1
             * @classdesc Represents a Released.
             * @constructor
             * @param {tenure.v1.Released.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Released = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Released claimId.
             * @member {number|Long} claimId
             * @memberof tenure.v1.Released
             * @instance
             */
            Released.prototype.claimId = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

            /**
             * Encodes the specified Released message. Does not implicitly {@link tenure.v1.Released.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Released
             * @static
             * @param {tenure.v1.Released.$Properties} message Released message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Released.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.claimId != null && $Object.hasOwnProperty.call(message, "claimId") && (typeof message.claimId === "object" ? message.claimId.low || message.claimId.high : message.claimId !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.claimId);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Released message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Released
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Released & tenure.v1.Released.$Shape} Released
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Released.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Released();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.claimId = value;
                            else
                                delete message.claimId;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Released;
        })();

        v1.Lost = (function() {

            /**
             * Properties of a Lost.
             * @typedef {Object} tenure.v1.Lost.$Properties
             * @property {number|Long|null} [claimId] Lost claimId
             * @property {tenure.v1.Reason|null} [reason] Lost reason
             * @property {string|null} [message] Lost message
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Lost.
             * @memberof tenure.v1
             * @interface ILost
             * @augments tenure.v1.Lost.$Properties
             * @deprecated Use tenure.v1.Lost.$Properties instead.
             */

            /**
             * Shape of a Lost.
             * @typedef {tenure.v1.Lost.$Properties} tenure.v1.Lost.$Shape
             */

            /**
             * Constructs a new Lost.
             * @memberof tenure.v1
             * @classdesc Represents a Lost.
             * @constructor
             * @param {tenure.v1.Lost.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Lost = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Lost claimId.
             * @member {number|Long} claimId
             * @memberof tenure.v1.Lost
             * @instance
             */
            Lost.prototype.claimId = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

            /**
             * Lost reason.
             * @member {tenure.v1.Reason} reason
             * @memberof tenure.v1.Lost
             * @instance
             */
            Lost.prototype.reason = 0;

            /**
             * Lost message.
             * @member {string} message
             * @memberof tenure.v1.Lost
             * @instance
             */
            Lost.prototype.message = "";

            /**
             * Encodes the specified Lost message. Does not implicitly {@link tenure.v1.Lost.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Lost
             * @static
             * @param {tenure.v1.Lost.$Properties} message Lost message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Lost.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.claimId != null && $Object.hasOwnProperty.call(message, "claimId") && (typeof message.claimId === "object" ? message.claimId.low || message.claimId.high : message.claimId !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.claimId);
                if (message.reason != null && $Object.hasOwnProperty.call(message, "reason") && message.reason !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).int32(message.reason);
                if (message.message != null && $Object.hasOwnProperty.call(message, "message") && message.message !== "")
                    writer.uint32(/* id 3, wireType 2 =*/26).string(message.message);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Lost message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Lost
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Lost & tenure.v1.Lost.$Shape} Lost
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Lost.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Lost();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.claimId = value;
                            else
                                delete message.claimId;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.reason = value;
                            else
                                delete message.reason;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.message = value;
                            else
                                delete message.message;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Lost;
        })();

        v1.Rejected = (function() {

            /**
             * Properties of a Rejected.
             * @typedef {Object} tenure.v1.Rejected.$Properties
             * @property {number|Long|null} [claimId] Rejected claimId
             * @property {tenure.v1.Reason|null} [reason] Rejected reason
             * @property {string|null} [message] Rejected message
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Rejected.
             * @memberof tenure.v1
             * @interface IRejected
             * @augments tenure.v1.Rejected.$Properties
             * @deprecated Use tenure.v1.Rejected.$Properties instead.
             */

            /**
             * Shape of a Rejected.
             * @typedef {tenure.v1.Rejected.$Properties} tenure.v1.Rejected.$Shape
             */

            /**
             * Constructs a new Rejected.
             * @memberof tenure.v1
             * @classdesc Represents a Rejected.
             * @constructor
             * @param {tenure.v1.Rejected.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Rejected = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Rejected claimId.
             * @member {number|Long} claimId
             * @memberof tenure.v1.Rejected
             * @instance
             */
            Rejected.prototype.claimId = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

            /**
             * Rejected reason.
             * @member {tenure.v1.Reason} reason
             * @memberof tenure.v1.Rejected
             * @instance
             */
            Rejected.prototype.reason = 0;

            /**
             * Rejected message.
             * @member {string} message
             * @memberof tenure.v1.Rejected
             * @instance
             */
            Rejected.prototype.message = "";

            /**
             * Encodes the specified Rejected message. Does not implicitly {@link tenure.v1.Rejected.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Rejected
             * @static
             * @param {tenure.v1.Rejected.$Properties} message Rejected message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Rejected.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.claimId != null && $Object.hasOwnProperty.call(message, "claimId") && (typeof message.claimId === "object" ? message.claimId.low || message.claimId.high : message.claimId !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.claimId);
                if (message.reason != null && $Object.hasOwnProperty.call(message, "reason") && message.reason !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).int32(message.reason);
                if (message.message != null && $Object.hasOwnProperty.call(message, "message") && message.message !== "")
                    writer.uint32(/* id 3, wireType 2 =*/26).string(message.message);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Rejected message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Rejected
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Rejected & tenure.v1.Rejected.$Shape} Rejected
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Rejected.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Rejected();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.claimId = value;
                            else
                                delete message.claimId;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.reason = value;
                            else
                                delete message.reason;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.message = value;
                            else
                                delete message.message;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Rejected;
        })();

        v1.Draining = (function() {

            /**
             * Properties of a Draining.
             * @typedef {Object} tenure.v1.Draining.$Properties
             * @property {number|null} [timeoutMs] Draining timeoutMs
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Draining.
             * @memberof tenure.v1
             * @interface IDraining
             * @augments tenure.v1.Draining.$Properties
             * @deprecated Use tenure.v1.Draining.$Properties instead.
             */

            /**
             * Shape of a Draining.
             * @typedef {tenure.v1.Draining.$Properties} tenure.v1.Draining.$Shape
             */

            /**
             * Constructs a new Draining.
             * @memberof tenure.v1
             * @classdesc Represents a Draining.
             * @constructor
             * @param {tenure.v1.Draining.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Draining = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Draining timeoutMs.
             * @member {number} timeoutMs
             * @memberof tenure.v1.Draining
             * @instance
             */
            Draining.prototype.timeoutMs = 0;

            /**
             * Encodes the specified Draining message. Does not implicitly {@link tenure.v1.Draining.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Draining
             * @static
             * @param {tenure.v1.Draining.$Properties} message Draining message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Draining.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.timeoutMs != null && $Object.hasOwnProperty.call(message, "timeoutMs") && message.timeoutMs !== 0)
                    writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.timeoutMs);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Draining message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Draining
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Draining & tenure.v1.Draining.$Shape} Draining
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Draining.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Draining();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.timeoutMs = value;
                            else
                                delete message.timeoutMs;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Draining;
        })();

        v1.Resumed = (function() {

            /**
             * Properties of a Resumed.
             * @typedef {Object} tenure.v1.Resumed.$Properties
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Resumed.
             * @memberof tenure.v1
             * @interface IResumed
             * @augments tenure.v1.Resumed.$Properties
             * @deprecated Use tenure.v1.Resumed.$Properties instead.
             */

            /**
             * Shape of a Resumed.
             * @typedef {tenure.v1.Resumed.$Properties} tenure.v1.Resumed.$Shape
             */

            /**
             * Constructs a new Resumed.
             * @memberof tenure.v1
             * @classdesc Represents a Resumed.
             * @constructor
             * @param {tenure.v1.Resumed.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Resumed = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Encodes the specified Resumed message. Does not implicitly {@link tenure.v1.Resumed.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Resumed
             * @static
             * @param {tenure.v1.Resumed.$Properties} message Resumed message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Resumed.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Resumed message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Resumed
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Resumed & tenure.v1.Resumed.$Shape} Resumed
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Resumed.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Resumed();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    reader.skipType(tag & 7, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Resumed;
        })();

        v1.Closed = (function() {

            /**
             * Properties of a Closed.
             * @typedef {Object} tenure.v1.Closed.$Properties
             * @property {tenure.v1.Reason|null} [reason] Closed reason
             * @property {string|null} [message] Closed message
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Closed.
             * @memberof tenure.v1
             * @interface IClosed
             * @augments tenure.v1.Closed.$Properties
             * @deprecated Use tenure.v1.Closed.$Properties instead.
             */

            /**
             * Shape of a Closed.
             * @typedef {tenure.v1.Closed.$Properties} tenure.v1.Closed.$Shape
             */

            /**
             * Constructs a new Closed.
             * @memberof tenure.v1
             * @classdesc Represents a Closed.
             * @constructor
             * @param {tenure.v1.Closed.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Closed = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Closed reason.
             * @member {tenure.v1.Reason} reason
             * @memberof tenure.v1.Closed
             * @instance
             */
            Closed.prototype.reason = 0;

            /**
             * Closed message.
             * @member {string} message
             * @memberof tenure.v1.Closed
             * @instance
             */
            Closed.prototype.message = "";

            /**
             * Encodes the specified Closed message. Does not implicitly {@link tenure.v1.Closed.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Closed
             * @static
             * @param {tenure.v1.Closed.$Properties} message Closed message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Closed.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.reason != null && $Object.hasOwnProperty.call(message, "reason") && message.reason !== 0)
                    writer.uint32(/* id 1, wireType 0 =*/8).int32(message.reason);
                if (message.message != null && $Object.hasOwnProperty.call(message, "message") && message.message !== "")
                    writer.uint32(/* id 2, wireType 2 =*/18).string(message.message);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Closed message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Closed
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Closed & tenure.v1.Closed.$Shape} Closed
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Closed.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Closed();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.reason = value;
                            else
                                delete message.reason;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.message = value;
                            else
                                delete message.message;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Closed;
        })();

        /**
         * Reason enum.
         * @name tenure.v1.Reason
         * @enum {number}
         * @property {number} REASON_UNSPECIFIED=0 REASON_UNSPECIFIED value
         * @property {number} REASON_INVALID_NAME=1 REASON_INVALID_NAME value
         * @property {number} REASON_INVALID_ARGUMENT=2 REASON_INVALID_ARGUMENT value
         * @property {number} REASON_DUPLICATE_CLAIM=3 REASON_DUPLICATE_CLAIM value
         * @property {number} REASON_UNKNOWN_CLAIM=4 REASON_UNKNOWN_CLAIM value
         * @property {number} REASON_MESSAGE_TOO_LARGE=5 REASON_MESSAGE_TOO_LARGE value
         * @property {number} REASON_LIMIT_MISMATCH=6 REASON_LIMIT_MISMATCH value
         * @property {number} REASON_QUEUE_FULL=7 REASON_QUEUE_FULL value
         * @property {number} REASON_TOO_MANY_CLAIMS=8 REASON_TOO_MANY_CLAIMS value
         * @property {number} REASON_OVERLOADED=9 REASON_OVERLOADED value
         * @property {number} REASON_STORE_UNAVAILABLE=10 REASON_STORE_UNAVAILABLE value
         * @property {number} REASON_SHUTTING_DOWN=11 REASON_SHUTTING_DOWN value
         * @property {number} REASON_UNAUTHENTICATED=12 REASON_UNAUTHENTICATED value
         * @property {number} REASON_PERMISSION_DENIED=13 REASON_PERMISSION_DENIED value
         * @property {number} REASON_LEASE_EXPIRED=14 REASON_LEASE_EXPIRED value
         * @property {number} REASON_ANCHOR_EXPIRED=15 REASON_ANCHOR_EXPIRED value
         * @property {number} REASON_REVOKED=16 REASON_REVOKED value
         * @property {number} REASON_ENTRY_REMOVED=17 REASON_ENTRY_REMOVED value
         * @property {number} REASON_HOLD_LIMIT=18 REASON_HOLD_LIMIT value
         * @property {number} REASON_SLOW_READER=19 REASON_SLOW_READER value
         * @property {number} REASON_MOVED=20 REASON_MOVED value
         * @property {number} REASON_STORE_REFUSED=21 REASON_STORE_REFUSED value
         * @property {number} REASON_STREAM_DROPPED=22 REASON_STREAM_DROPPED value
         * @property {number} REASON_UNREACHABLE=23 REASON_UNREACHABLE value
         * @property {number} REASON_WRONG_STORE=24 REASON_WRONG_STORE value
         * @property {number} REASON_BUSY=25 REASON_BUSY value
         * @property {number} REASON_CANCELLED=26 REASON_CANCELLED value
         * @property {number} REASON_RELEASED=27 REASON_RELEASED value
         * @property {number} REASON_SESSION_CLOSED=28 REASON_SESSION_CLOSED value
         */
        v1.Reason = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "REASON_UNSPECIFIED"] = 0;
            values[valuesById[1] = "REASON_INVALID_NAME"] = 1;
            values[valuesById[2] = "REASON_INVALID_ARGUMENT"] = 2;
            values[valuesById[3] = "REASON_DUPLICATE_CLAIM"] = 3;
            values[valuesById[4] = "REASON_UNKNOWN_CLAIM"] = 4;
            values[valuesById[5] = "REASON_MESSAGE_TOO_LARGE"] = 5;
            values[valuesById[6] = "REASON_LIMIT_MISMATCH"] = 6;
            values[valuesById[7] = "REASON_QUEUE_FULL"] = 7;
            values[valuesById[8] = "REASON_TOO_MANY_CLAIMS"] = 8;
            values[valuesById[9] = "REASON_OVERLOADED"] = 9;
            values[valuesById[10] = "REASON_STORE_UNAVAILABLE"] = 10;
            values[valuesById[11] = "REASON_SHUTTING_DOWN"] = 11;
            values[valuesById[12] = "REASON_UNAUTHENTICATED"] = 12;
            values[valuesById[13] = "REASON_PERMISSION_DENIED"] = 13;
            values[valuesById[14] = "REASON_LEASE_EXPIRED"] = 14;
            values[valuesById[15] = "REASON_ANCHOR_EXPIRED"] = 15;
            values[valuesById[16] = "REASON_REVOKED"] = 16;
            values[valuesById[17] = "REASON_ENTRY_REMOVED"] = 17;
            values[valuesById[18] = "REASON_HOLD_LIMIT"] = 18;
            values[valuesById[19] = "REASON_SLOW_READER"] = 19;
            values[valuesById[20] = "REASON_MOVED"] = 20;
            values[valuesById[21] = "REASON_STORE_REFUSED"] = 21;
            values[valuesById[22] = "REASON_STREAM_DROPPED"] = 22;
            values[valuesById[23] = "REASON_UNREACHABLE"] = 23;
            values[valuesById[24] = "REASON_WRONG_STORE"] = 24;
            values[valuesById[25] = "REASON_BUSY"] = 25;
            values[valuesById[26] = "REASON_CANCELLED"] = 26;
            values[valuesById[27] = "REASON_RELEASED"] = 27;
            values[valuesById[28] = "REASON_SESSION_CLOSED"] = 28;
            return values;
        })();

        v1.Entry = (function() {

            /**
             * Properties of an Entry.
             * @typedef {Object} tenure.v1.Entry.$Properties
             * @property {string|null} [name] Entry name
             * @property {string|null} [owner] Entry owner
             * @property {tenure.v1.Mode|null} [mode] Entry mode
             * @property {number|null} [limit] Entry limit
             * @property {number|null} [permits] Entry permits
             * @property {number|Long|null} [fence] Entry fence
             * @property {string|null} [value] Entry value
             * @property {string|null} [coordinator] Entry coordinator
             * @property {number|Long|null} [queuedAtMs] Entry queuedAtMs
             * @property {number|Long|null} [heldMs] Entry heldMs
             * @property {string|null} [path] Entry path
             * @property {boolean|null} [lingering] Entry lingering
             * @property {boolean|null} [revoked] Entry revoked
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an Entry.
             * @memberof tenure.v1
             * @interface IEntry
             * @augments tenure.v1.Entry.$Properties
             * @deprecated Use tenure.v1.Entry.$Properties instead.
             */

            /**
             * Shape of an Entry.
             * @typedef {tenure.v1.Entry.$Properties} tenure.v1.Entry.$Shape
             */

            /**
             * Constructs a new Entry.
             * @memberof tenure.v1
             * @classdesc Represents an Entry.
             * @constructor
             * @param {tenure.v1.Entry.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Entry = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Entry name.
             * @member {string} name
             * @memberof tenure.v1.Entry
             * @instance
             */
            Entry.prototype.name = "";

            /**
             * Entry owner.
             * @member {string} owner
             * @memberof tenure.v1.Entry
             * @instance
             */
            Entry.prototype.owner = "";

            /**
             * Entry mode.
             * @member {tenure.v1.Mode} mode
             * @memberof tenure.v1.Entry
             * @instance
             */
            Entry.prototype.mode = 0;

            /**
             * Entry limit.
             * @member {number} limit
             * @memberof tenure.v1.Entry
             * @instance
             */
            Entry.prototype.limit = 0;

            /**
             * Entry permits.
             * @member {number} permits
             * @memberof tenure.v1.Entry
             * @instance
             */
            Entry.prototype.permits = 0;

            /**
             * Entry fence.
             * @member {number|Long} fence
             * @memberof tenure.v1.Entry
             * @instance
             */
            Entry.prototype.fence = $util.Long ? $util.Long.fromBits(0,0,false) : 0;

            /**
             * Entry value.
             * @member {string} value
             * @memberof tenure.v1.Entry
             * @instance
             */
            Entry.prototype.value = "";

            /**
             * Entry coordinator.
             * @member {string} coordinator
             * @memberof tenure.v1.Entry
             * @instance
             */
            Entry.prototype.coordinator = "";

            /**
             * Entry queuedAtMs.
             * @member {number|Long} queuedAtMs
             * @memberof tenure.v1.Entry
             * @instance
             */
            Entry.prototype.queuedAtMs = $util.Long ? $util.Long.fromBits(0,0,false) : 0;

            /**
             * Entry heldMs.
             * @member {number|Long|null|undefined} heldMs
             * @memberof tenure.v1.Entry
             * @instance
             */
            Entry.prototype.heldMs = null;

            /**
             * Entry path.
             * @member {string} path
             * @memberof tenure.v1.Entry
             * @instance
             */
            Entry.prototype.path = "";

            /**
             * Entry lingering.
             * @member {boolean} lingering
             * @memberof tenure.v1.Entry
             * @instance
             */
            Entry.prototype.lingering = false;

            /**
             * Entry revoked.
             * @member {boolean} revoked
             * @memberof tenure.v1.Entry
             * @instance
             */
            Entry.prototype.revoked = false;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Entry.prototype, "_heldMs", {
                get: $util.oneOfGetter($oneOfFields = ["heldMs"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified Entry message. Does not implicitly {@link tenure.v1.Entry.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.Entry
             * @static
             * @param {tenure.v1.Entry.$Properties} message Entry message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Entry.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.name);
                if (message.owner != null && $Object.hasOwnProperty.call(message, "owner") && message.owner !== "")
                    writer.uint32(/* id 2, wireType 2 =*/18).string(message.owner);
                if (message.mode != null && $Object.hasOwnProperty.call(message, "mode") && message.mode !== 0)
                    writer.uint32(/* id 3, wireType 0 =*/24).int32(message.mode);
                if (message.limit != null && $Object.hasOwnProperty.call(message, "limit") && message.limit !== 0)
                    writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.limit);
                if (message.permits != null && $Object.hasOwnProperty.call(message, "permits") && message.permits !== 0)
                    writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.permits);
                if (message.fence != null && $Object.hasOwnProperty.call(message, "fence") && (typeof message.fence === "object" ? message.fence.low || message.fence.high : message.fence !== 0))
                    writer.uint32(/* id 6, wireType 0 =*/48).int64(message.fence);
                if (message.value != null && $Object.hasOwnProperty.call(message, "value") && message.value !== "")
                    writer.uint32(/* id 7, wireType 2 =*/58).string(message.value);
                if (message.coordinator != null && $Object.hasOwnProperty.call(message, "coordinator") && message.coordinator !== "")
                    writer.uint32(/* id 8, wireType 2 =*/66).string(message.coordinator);
                if (message.queuedAtMs != null && $Object.hasOwnProperty.call(message, "queuedAtMs") && (typeof message.queuedAtMs === "object" ? message.queuedAtMs.low || message.queuedAtMs.high : message.queuedAtMs !== 0))
                    writer.uint32(/* id 9, wireType 0 =*/72).int64(message.queuedAtMs);
                if (message.heldMs != null && $Object.hasOwnProperty.call(message, "heldMs"))
                    writer.uint32(/* id 10, wireType 0 =*/80).uint64(message.heldMs);
                if (message.path != null && $Object.hasOwnProperty.call(message, "path") && message.path !== "")
                    writer.uint32(/* id 11, wireType 2 =*/90).string(message.path);
                if (message.lingering != null && $Object.hasOwnProperty.call(message, "lingering") && message.lingering !== false)
                    writer.uint32(/* id 12, wireType 0 =*/96).bool(message.lingering);
                if (message.revoked != null && $Object.hasOwnProperty.call(message, "revoked") && message.revoked !== false)
                    writer.uint32(/* id 13, wireType 0 =*/104).bool(message.revoked);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an Entry message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.Entry
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.Entry & tenure.v1.Entry.$Shape} Entry
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Entry.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.Entry();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.name = value;
                            else
                                delete message.name;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.owner = value;
                            else
                                delete message.owner;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.mode = value;
                            else
                                delete message.mode;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.limit = value;
                            else
                                delete message.limit;
                            continue;
                        }
                    case 5: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.permits = value;
                            else
                                delete message.permits;
                            continue;
                        }
                    case 6: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.int64()) === "object" ? value.low || value.high : value !== 0)
                                message.fence = value;
                            else
                                delete message.fence;
                            continue;
                        }
                    case 7: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.value = value;
                            else
                                delete message.value;
                            continue;
                        }
                    case 8: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.coordinator = value;
                            else
                                delete message.coordinator;
                            continue;
                        }
                    case 9: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.int64()) === "object" ? value.low || value.high : value !== 0)
                                message.queuedAtMs = value;
                            else
                                delete message.queuedAtMs;
                            continue;
                        }
                    case 10: {
                            if (wireType !== 0)
                                break;
                            message.heldMs = reader.uint64();
                            message._heldMs = "heldMs";
                            continue;
                        }
                    case 11: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.path = value;
                            else
                                delete message.path;
                            continue;
                        }
                    case 12: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.lingering = value;
                            else
                                delete message.lingering;
                            continue;
                        }
                    case 13: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.revoked = value;
                            else
                                delete message.revoked;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Entry;
        })();

        v1.WatchRequest = (function() {

            /**
             * Properties of a WatchRequest.
             * @typedef {Object} tenure.v1.WatchRequest.$Properties
             * @property {string|null} [name] WatchRequest name
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a WatchRequest.
             * @memberof tenure.v1
             * @interface IWatchRequest
             * @augments tenure.v1.WatchRequest.$Properties
             * @deprecated Use tenure.v1.WatchRequest.$Properties instead.
             */

            /**
             * Shape of a WatchRequest.
             * @typedef {tenure.v1.WatchRequest.$Properties} tenure.v1.WatchRequest.$Shape
             */

            /**
             * Constructs a new WatchRequest.
             * @memberof tenure.v1
             * @classdesc Represents a WatchRequest.
             * @constructor
             * @param {tenure.v1.WatchRequest.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const WatchRequest = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * WatchRequest name.
             * @member {string} name
             * @memberof tenure.v1.WatchRequest
             * @instance
             */
            WatchRequest.prototype.name = "";

            /**
             * Encodes the specified WatchRequest message. Does not implicitly {@link tenure.v1.WatchRequest.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.WatchRequest
             * @static
             * @param {tenure.v1.WatchRequest.$Properties} message WatchRequest message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            WatchRequest.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.name);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a WatchRequest message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.WatchRequest
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.WatchRequest & tenure.v1.WatchRequest.$Shape} WatchRequest
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            WatchRequest.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.WatchRequest();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.name = value;
                            else
                                delete message.name;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return WatchRequest;
        })();

        /**
         * WatchState enum.
         * @name tenure.v1.WatchState
         * @enum {number}
         * @property {number} WATCH_STATE_UNSPECIFIED=0 WATCH_STATE_UNSPECIFIED value
         * @property {number} WATCH_STATE_UNKNOWN=1 WATCH_STATE_UNKNOWN value
         * @property {number} WATCH_STATE_FREE=2 WATCH_STATE_FREE value
         * @property {number} WATCH_STATE_HELD=3 WATCH_STATE_HELD value
         */
        v1.WatchState = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "WATCH_STATE_UNSPECIFIED"] = 0;
            values[valuesById[1] = "WATCH_STATE_UNKNOWN"] = 1;
            values[valuesById[2] = "WATCH_STATE_FREE"] = 2;
            values[valuesById[3] = "WATCH_STATE_HELD"] = 3;
            return values;
        })();

        v1.WatchResponse = (function() {

            /**
             * Properties of a WatchResponse.
             * @typedef {Object} tenure.v1.WatchResponse.$Properties
             * @property {tenure.v1.WatchState|null} [state] WatchResponse state
             * @property {Array.<tenure.v1.Entry.$Properties>|null} [holders] WatchResponse holders
             * @property {boolean|null} [keepAlive] WatchResponse keepAlive
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a WatchResponse.
             * @memberof tenure.v1
             * @interface IWatchResponse
             * @augments tenure.v1.WatchResponse.$Properties
             * @deprecated Use tenure.v1.WatchResponse.$Properties instead.
             */

            /**
             * Shape of a WatchResponse.
             * @typedef {tenure.v1.WatchResponse.$Properties} tenure.v1.WatchResponse.$Shape
             */

            /**
             * Constructs a new WatchResponse.
             * @memberof tenure.v1
             * @classdesc Represents a WatchResponse.
             * @constructor
             * @param {tenure.v1.WatchResponse.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const WatchResponse = function (properties) {
                this.holders = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * WatchResponse state.
             * @member {tenure.v1.WatchState} state
             * @memberof tenure.v1.WatchResponse
             * @instance
             */
            WatchResponse.prototype.state = 0;

            /**
             * WatchResponse holders.
             * @member {Array.<tenure.v1.Entry.$Properties>} holders
             * @memberof tenure.v1.WatchResponse
             * @instance
             */
            WatchResponse.prototype.holders = $util.emptyArray;

            /**
             * WatchResponse keepAlive.
             * @member {boolean} keepAlive
             * @memberof tenure.v1.WatchResponse
             * @instance
             */
            WatchResponse.prototype.keepAlive = false;

            /**
             * Encodes the specified WatchResponse message. Does not implicitly {@link tenure.v1.WatchResponse.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.WatchResponse
             * @static
             * @param {tenure.v1.WatchResponse.$Properties} message WatchResponse message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            WatchResponse.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.state != null && $Object.hasOwnProperty.call(message, "state") && message.state !== 0)
                    writer.uint32(/* id 1, wireType 0 =*/8).int32(message.state);
                if (message.holders != null && message.holders.length)
                    for (let i = 0; i < message.holders.length; ++i)
                        $root.tenure.v1.Entry.encode(message.holders[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
                if (message.keepAlive != null && $Object.hasOwnProperty.call(message, "keepAlive") && message.keepAlive !== false)
                    writer.uint32(/* id 3, wireType 0 =*/24).bool(message.keepAlive);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a WatchResponse message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.WatchResponse
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.WatchResponse & tenure.v1.WatchResponse.$Shape} WatchResponse
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            WatchResponse.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.WatchResponse();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.state = value;
                            else
                                delete message.state;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if (!(message.holders && message.holders.length))
                                message.holders = [];
                            message.holders.push($root.tenure.v1.Entry.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.keepAlive = value;
                            else
                                delete message.keepAlive;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return WatchResponse;
        })();

        v1.ListRequest = (function() {

            /**
             * Properties of a ListRequest.
             * @typedef {Object} tenure.v1.ListRequest.$Properties
             * @property {string|null} [prefix] ListRequest prefix
             * @property {number|null} [pageSize] ListRequest pageSize
             * @property {string|null} [pageToken] ListRequest pageToken
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a ListRequest.
             * @memberof tenure.v1
             * @interface IListRequest
             * @augments tenure.v1.ListRequest.$Properties
             * @deprecated Use tenure.v1.ListRequest.$Properties instead.
             */

            /**
             * Shape of a ListRequest.
             * @typedef {tenure.v1.ListRequest.$Properties} tenure.v1.ListRequest.$Shape
             */

            /**
             * Constructs a new ListRequest.
             * @memberof tenure.v1
             * @classdesc Represents a ListRequest.
             * @constructor
             * @param {tenure.v1.ListRequest.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const ListRequest = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * ListRequest prefix.
             * @member {string} prefix
             * @memberof tenure.v1.ListRequest
             * @instance
             */
            ListRequest.prototype.prefix = "";

            /**
             * ListRequest pageSize.
             * @member {number} pageSize
             * @memberof tenure.v1.ListRequest
             * @instance
             */
            ListRequest.prototype.pageSize = 0;

            /**
             * ListRequest pageToken.
             * @member {string} pageToken
             * @memberof tenure.v1.ListRequest
             * @instance
             */
            ListRequest.prototype.pageToken = "";

            /**
             * Encodes the specified ListRequest message. Does not implicitly {@link tenure.v1.ListRequest.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.ListRequest
             * @static
             * @param {tenure.v1.ListRequest.$Properties} message ListRequest message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            ListRequest.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.prefix != null && $Object.hasOwnProperty.call(message, "prefix") && message.prefix !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.prefix);
                if (message.pageSize != null && $Object.hasOwnProperty.call(message, "pageSize") && message.pageSize !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.pageSize);
                if (message.pageToken != null && $Object.hasOwnProperty.call(message, "pageToken") && message.pageToken !== "")
                    writer.uint32(/* id 3, wireType 2 =*/26).string(message.pageToken);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a ListRequest message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.ListRequest
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.ListRequest & tenure.v1.ListRequest.$Shape} ListRequest
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            ListRequest.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.ListRequest();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.prefix = value;
                            else
                                delete message.prefix;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.pageSize = value;
                            else
                                delete message.pageSize;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.pageToken = value;
                            else
                                delete message.pageToken;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return ListRequest;
        })();

        v1.ListResponse = (function() {

            /**
             * Properties of a ListResponse.
             * @typedef {Object} tenure.v1.ListResponse.$Properties
             * @property {Array.<tenure.v1.LockSummary.$Properties>|null} [locks] ListResponse locks
             * @property {string|null} [nextPageToken] ListResponse nextPageToken
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a ListResponse.
             * @memberof tenure.v1
             * @interface IListResponse
             * @augments tenure.v1.ListResponse.$Properties
             * @deprecated Use tenure.v1.ListResponse.$Properties instead.
             */

            /**
             * Shape of a ListResponse.
             * @typedef {tenure.v1.ListResponse.$Properties} tenure.v1.ListResponse.$Shape
             */

            /**
             * Constructs a new ListResponse.
             * @memberof tenure.v1
             * @classdesc Represents a ListResponse.
             * @constructor
             * @param {tenure.v1.ListResponse.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const ListResponse = function (properties) {
                this.locks = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * ListResponse locks.
             * @member {Array.<tenure.v1.LockSummary.$Properties>} locks
             * @memberof tenure.v1.ListResponse
             * @instance
             */
            ListResponse.prototype.locks = $util.emptyArray;

            /**
             * ListResponse nextPageToken.
             * @member {string} nextPageToken
             * @memberof tenure.v1.ListResponse
             * @instance
             */
            ListResponse.prototype.nextPageToken = "";

            /**
             * Encodes the specified ListResponse message. Does not implicitly {@link tenure.v1.ListResponse.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.ListResponse
             * @static
             * @param {tenure.v1.ListResponse.$Properties} message ListResponse message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            ListResponse.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.locks != null && message.locks.length)
                    for (let i = 0; i < message.locks.length; ++i)
                        $root.tenure.v1.LockSummary.encode(message.locks[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.nextPageToken != null && $Object.hasOwnProperty.call(message, "nextPageToken") && message.nextPageToken !== "")
                    writer.uint32(/* id 2, wireType 2 =*/18).string(message.nextPageToken);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a ListResponse message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.ListResponse
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.ListResponse & tenure.v1.ListResponse.$Shape} ListResponse
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            ListResponse.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.ListResponse();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if (!(message.locks && message.locks.length))
                                message.locks = [];
                            message.locks.push($root.tenure.v1.LockSummary.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.nextPageToken = value;
                            else
                                delete message.nextPageToken;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return ListResponse;
        })();

        v1.LockSummary = (function() {

            /**
             * Properties of a LockSummary.
             * @typedef {Object} tenure.v1.LockSummary.$Properties
             * @property {string|null} [name] LockSummary name
             * @property {number|null} [holderCount] LockSummary holderCount
             * @property {number|null} [waiterCount] LockSummary waiterCount
             * @property {tenure.v1.Entry.$Properties|null} [holder] LockSummary holder
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a LockSummary.
             * @memberof tenure.v1
             * @interface ILockSummary
             * @augments tenure.v1.LockSummary.$Properties
             * @deprecated Use tenure.v1.LockSummary.$Properties instead.
             */

            /**
             * Shape of a LockSummary.
             * @typedef {tenure.v1.LockSummary.$Properties} tenure.v1.LockSummary.$Shape
             */

            /**
             * Constructs a new LockSummary.
             * @memberof tenure.v1
             * @classdesc Represents a LockSummary.
             * @constructor
             * @param {tenure.v1.LockSummary.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const LockSummary = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * LockSummary name.
             * @member {string} name
             * @memberof tenure.v1.LockSummary
             * @instance
             */
            LockSummary.prototype.name = "";

            /**
             * LockSummary holderCount.
             * @member {number} holderCount
             * @memberof tenure.v1.LockSummary
             * @instance
             */
            LockSummary.prototype.holderCount = 0;

            /**
             * LockSummary waiterCount.
             * @member {number} waiterCount
             * @memberof tenure.v1.LockSummary
             * @instance
             */
            LockSummary.prototype.waiterCount = 0;

            /**
             * LockSummary holder.
             * @member {tenure.v1.Entry.$Properties|null|undefined} holder
             * @memberof tenure.v1.LockSummary
             * @instance
             */
            LockSummary.prototype.holder = null;

            /**
             * Encodes the specified LockSummary message. Does not implicitly {@link tenure.v1.LockSummary.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.LockSummary
             * @static
             * @param {tenure.v1.LockSummary.$Properties} message LockSummary message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            LockSummary.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.name);
                if (message.holderCount != null && $Object.hasOwnProperty.call(message, "holderCount") && message.holderCount !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.holderCount);
                if (message.waiterCount != null && $Object.hasOwnProperty.call(message, "waiterCount") && message.waiterCount !== 0)
                    writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.waiterCount);
                if (message.holder != null && $Object.hasOwnProperty.call(message, "holder"))
                    $root.tenure.v1.Entry.encode(message.holder, writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a LockSummary message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.LockSummary
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.LockSummary & tenure.v1.LockSummary.$Shape} LockSummary
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            LockSummary.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.LockSummary();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.name = value;
                            else
                                delete message.name;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.holderCount = value;
                            else
                                delete message.holderCount;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.waiterCount = value;
                            else
                                delete message.waiterCount;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 2)
                                break;
                            message.holder = $root.tenure.v1.Entry.decode(reader, reader.size(), $undefined, _depth + 1, message.holder);
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return LockSummary;
        })();

        v1.InspectRequest = (function() {

            /**
             * Properties of an InspectRequest.
             * @typedef {Object} tenure.v1.InspectRequest.$Properties
             * @property {string|null} [name] InspectRequest name
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an InspectRequest.
             * @memberof tenure.v1
             * @interface IInspectRequest
             * @augments tenure.v1.InspectRequest.$Properties
             * @deprecated Use tenure.v1.InspectRequest.$Properties instead.
             */

            /**
             * Shape of an InspectRequest.
             * @typedef {tenure.v1.InspectRequest.$Properties} tenure.v1.InspectRequest.$Shape
             */

            /**
             * Constructs a new InspectRequest.
             * @memberof tenure.v1
             * @classdesc Represents an InspectRequest.
             * @constructor
             * @param {tenure.v1.InspectRequest.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const InspectRequest = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * InspectRequest name.
             * @member {string} name
             * @memberof tenure.v1.InspectRequest
             * @instance
             */
            InspectRequest.prototype.name = "";

            /**
             * Encodes the specified InspectRequest message. Does not implicitly {@link tenure.v1.InspectRequest.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.InspectRequest
             * @static
             * @param {tenure.v1.InspectRequest.$Properties} message InspectRequest message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            InspectRequest.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.name);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an InspectRequest message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.InspectRequest
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.InspectRequest & tenure.v1.InspectRequest.$Shape} InspectRequest
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            InspectRequest.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.InspectRequest();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.name = value;
                            else
                                delete message.name;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return InspectRequest;
        })();

        v1.InspectResponse = (function() {

            /**
             * Properties of an InspectResponse.
             * @typedef {Object} tenure.v1.InspectResponse.$Properties
             * @property {Array.<tenure.v1.Entry.$Properties>|null} [holders] InspectResponse holders
             * @property {Array.<tenure.v1.Entry.$Properties>|null} [waiters] InspectResponse waiters
             * @property {number|null} [holderCount] InspectResponse holderCount
             * @property {number|null} [waiterCount] InspectResponse waiterCount
             * @property {string|null} [path] InspectResponse path
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an InspectResponse.
             * @memberof tenure.v1
             * @interface IInspectResponse
             * @augments tenure.v1.InspectResponse.$Properties
             * @deprecated Use tenure.v1.InspectResponse.$Properties instead.
             */

            /**
             * Shape of an InspectResponse.
             * @typedef {tenure.v1.InspectResponse.$Properties} tenure.v1.InspectResponse.$Shape
             */

            /**
             * Constructs a new InspectResponse.
             * @memberof tenure.v1
             * @classdesc Represents an InspectResponse.
             * @constructor
             * @param {tenure.v1.InspectResponse.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const InspectResponse = function (properties) {
                this.holders = [];
                this.waiters = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * InspectResponse holders.
             * @member {Array.<tenure.v1.Entry.$Properties>} holders
             * @memberof tenure.v1.InspectResponse
             * @instance
             */
            InspectResponse.prototype.holders = $util.emptyArray;

            /**
             * InspectResponse waiters.
             * @member {Array.<tenure.v1.Entry.$Properties>} waiters
             * @memberof tenure.v1.InspectResponse
             * @instance
             */
            InspectResponse.prototype.waiters = $util.emptyArray;

            /**
             * InspectResponse holderCount.
             * @member {number} holderCount
             * @memberof tenure.v1.InspectResponse
             * @instance
             */
            InspectResponse.prototype.holderCount = 0;

            /**
             * InspectResponse waiterCount.
             * @member {number} waiterCount
             * @memberof tenure.v1.InspectResponse
             * @instance
             */
            InspectResponse.prototype.waiterCount = 0;

            /**
             * InspectResponse path.
             * @member {string} path
             * @memberof tenure.v1.InspectResponse
             * @instance
             */
            InspectResponse.prototype.path = "";

            /**
             * Encodes the specified InspectResponse message. Does not implicitly {@link tenure.v1.InspectResponse.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.InspectResponse
             * @static
             * @param {tenure.v1.InspectResponse.$Properties} message InspectResponse message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            InspectResponse.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.holders != null && message.holders.length)
                    for (let i = 0; i < message.holders.length; ++i)
                        $root.tenure.v1.Entry.encode(message.holders[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.waiters != null && message.waiters.length)
                    for (let i = 0; i < message.waiters.length; ++i)
                        $root.tenure.v1.Entry.encode(message.waiters[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
                if (message.holderCount != null && $Object.hasOwnProperty.call(message, "holderCount") && message.holderCount !== 0)
                    writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.holderCount);
                if (message.waiterCount != null && $Object.hasOwnProperty.call(message, "waiterCount") && message.waiterCount !== 0)
                    writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.waiterCount);
                if (message.path != null && $Object.hasOwnProperty.call(message, "path") && message.path !== "")
                    writer.uint32(/* id 5, wireType 2 =*/42).string(message.path);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an InspectResponse message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.InspectResponse
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.InspectResponse & tenure.v1.InspectResponse.$Shape} InspectResponse
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            InspectResponse.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.InspectResponse();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if (!(message.holders && message.holders.length))
                                message.holders = [];
                            message.holders.push($root.tenure.v1.Entry.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if (!(message.waiters && message.waiters.length))
                                message.waiters = [];
                            message.waiters.push($root.tenure.v1.Entry.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.holderCount = value;
                            else
                                delete message.holderCount;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.waiterCount = value;
                            else
                                delete message.waiterCount;
                            continue;
                        }
                    case 5: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.path = value;
                            else
                                delete message.path;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return InspectResponse;
        })();

        v1.CheckRequest = (function() {

            /**
             * Properties of a CheckRequest.
             * @typedef {Object} tenure.v1.CheckRequest.$Properties
             * @property {string|null} [name] CheckRequest name
             * @property {number|Long|null} [fence] CheckRequest fence
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a CheckRequest.
             * @memberof tenure.v1
             * @interface ICheckRequest
             * @augments tenure.v1.CheckRequest.$Properties
             * @deprecated Use tenure.v1.CheckRequest.$Properties instead.
             */

            /**
             * Shape of a CheckRequest.
             * @typedef {tenure.v1.CheckRequest.$Properties} tenure.v1.CheckRequest.$Shape
             */

            /**
             * Constructs a new CheckRequest.
             * @memberof tenure.v1
             * @classdesc Represents a CheckRequest.
             * @constructor
             * @param {tenure.v1.CheckRequest.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const CheckRequest = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * CheckRequest name.
             * @member {string} name
             * @memberof tenure.v1.CheckRequest
             * @instance
             */
            CheckRequest.prototype.name = "";

            /**
             * CheckRequest fence.
             * @member {number|Long} fence
             * @memberof tenure.v1.CheckRequest
             * @instance
             */
            CheckRequest.prototype.fence = $util.Long ? $util.Long.fromBits(0,0,false) : 0;

            /**
             * Encodes the specified CheckRequest message. Does not implicitly {@link tenure.v1.CheckRequest.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.CheckRequest
             * @static
             * @param {tenure.v1.CheckRequest.$Properties} message CheckRequest message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            CheckRequest.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.name);
                if (message.fence != null && $Object.hasOwnProperty.call(message, "fence") && (typeof message.fence === "object" ? message.fence.low || message.fence.high : message.fence !== 0))
                    writer.uint32(/* id 2, wireType 0 =*/16).int64(message.fence);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a CheckRequest message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.CheckRequest
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.CheckRequest & tenure.v1.CheckRequest.$Shape} CheckRequest
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            CheckRequest.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.CheckRequest();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.name = value;
                            else
                                delete message.name;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.int64()) === "object" ? value.low || value.high : value !== 0)
                                message.fence = value;
                            else
                                delete message.fence;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return CheckRequest;
        })();

        v1.CheckResponse = (function() {

            /**
             * Properties of a CheckResponse.
             * @typedef {Object} tenure.v1.CheckResponse.$Properties
             * @property {boolean|null} [current] CheckResponse current
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a CheckResponse.
             * @memberof tenure.v1
             * @interface ICheckResponse
             * @augments tenure.v1.CheckResponse.$Properties
             * @deprecated Use tenure.v1.CheckResponse.$Properties instead.
             */

            /**
             * Shape of a CheckResponse.
             * @typedef {tenure.v1.CheckResponse.$Properties} tenure.v1.CheckResponse.$Shape
             */

            /**
             * Constructs a new CheckResponse.
             * @memberof tenure.v1
             * @classdesc Represents a CheckResponse.
             * @constructor
             * @param {tenure.v1.CheckResponse.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const CheckResponse = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * CheckResponse current.
             * @member {boolean} current
             * @memberof tenure.v1.CheckResponse
             * @instance
             */
            CheckResponse.prototype.current = false;

            /**
             * Encodes the specified CheckResponse message. Does not implicitly {@link tenure.v1.CheckResponse.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.CheckResponse
             * @static
             * @param {tenure.v1.CheckResponse.$Properties} message CheckResponse message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            CheckResponse.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.current != null && $Object.hasOwnProperty.call(message, "current") && message.current !== false)
                    writer.uint32(/* id 1, wireType 0 =*/8).bool(message.current);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a CheckResponse message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.CheckResponse
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.CheckResponse & tenure.v1.CheckResponse.$Shape} CheckResponse
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            CheckResponse.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.CheckResponse();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.current = value;
                            else
                                delete message.current;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return CheckResponse;
        })();

        v1.RevokeRequest = (function() {

            /**
             * Properties of a RevokeRequest.
             * @typedef {Object} tenure.v1.RevokeRequest.$Properties
             * @property {string|null} [name] RevokeRequest name
             * @property {number|Long|null} [fence] RevokeRequest fence
             * @property {boolean|null} [force] RevokeRequest force
             * @property {string|null} [why] RevokeRequest why
             * @property {string|null} [who] RevokeRequest who
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a RevokeRequest.
             * @memberof tenure.v1
             * @interface IRevokeRequest
             * @augments tenure.v1.RevokeRequest.$Properties
             * @deprecated Use tenure.v1.RevokeRequest.$Properties instead.
             */

            /**
             * Shape of a RevokeRequest.
             * @typedef {tenure.v1.RevokeRequest.$Properties} tenure.v1.RevokeRequest.$Shape
             */

            /**
             * Constructs a new RevokeRequest.
             * @memberof tenure.v1
             * @classdesc Represents a RevokeRequest.
             * @constructor
             * @param {tenure.v1.RevokeRequest.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const RevokeRequest = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * RevokeRequest name.
             * @member {string} name
             * @memberof tenure.v1.RevokeRequest
             * @instance
             */
            RevokeRequest.prototype.name = "";

            /**
             * RevokeRequest fence.
             * @member {number|Long} fence
             * @memberof tenure.v1.RevokeRequest
             * @instance
             */
            RevokeRequest.prototype.fence = $util.Long ? $util.Long.fromBits(0,0,false) : 0;

            /**
             * RevokeRequest force.
             * @member {boolean} force
             * @memberof tenure.v1.RevokeRequest
             * @instance
             */
            RevokeRequest.prototype.force = false;

            /**
             * RevokeRequest why.
             * @member {string} why
             * @memberof tenure.v1.RevokeRequest
             * @instance
             */
            RevokeRequest.prototype.why = "";

            /**
             * RevokeRequest who.
             * @member {string} who
             * @memberof tenure.v1.RevokeRequest
             * @instance
             */
            RevokeRequest.prototype.who = "";

            /**
             * Encodes the specified RevokeRequest message. Does not implicitly {@link tenure.v1.RevokeRequest.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.RevokeRequest
             * @static
             * @param {tenure.v1.RevokeRequest.$Properties} message RevokeRequest message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            RevokeRequest.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.name);
                if (message.fence != null && $Object.hasOwnProperty.call(message, "fence") && (typeof message.fence === "object" ? message.fence.low || message.fence.high : message.fence !== 0))
                    writer.uint32(/* id 2, wireType 0 =*/16).int64(message.fence);
                if (message.force != null && $Object.hasOwnProperty.call(message, "force") && message.force !== false)
                    writer.uint32(/* id 3, wireType 0 =*/24).bool(message.force);
                if (message.why != null && $Object.hasOwnProperty.call(message, "why") && message.why !== "")
                    writer.uint32(/* id 4, wireType 2 =*/34).string(message.why);
                if (message.who != null && $Object.hasOwnProperty.call(message, "who") && message.who !== "")
                    writer.uint32(/* id 5, wireType 2 =*/42).string(message.who);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a RevokeRequest message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.RevokeRequest
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.RevokeRequest & tenure.v1.RevokeRequest.$Shape} RevokeRequest
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            RevokeRequest.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.RevokeRequest();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.name = value;
                            else
                                delete message.name;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.int64()) === "object" ? value.low || value.high : value !== 0)
                                message.fence = value;
                            else
                                delete message.fence;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.force = value;
                            else
                                delete message.force;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.why = value;
                            else
                                delete message.why;
                            continue;
                        }
                    case 5: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.string()).length)
                                message.who = value;
                            else
                                delete message.who;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return RevokeRequest;
        })();

        v1.RevokeResponse = (function() {

            /**
             * Properties of a RevokeResponse.
             * @typedef {Object} tenure.v1.RevokeResponse.$Properties
             * @property {Array.<tenure.v1.Entry.$Properties>|null} [revoked] RevokeResponse revoked
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a RevokeResponse.
             * @memberof tenure.v1
             * @interface IRevokeResponse
             * @augments tenure.v1.RevokeResponse.$Properties
             * @deprecated Use tenure.v1.RevokeResponse.$Properties instead.
             */

            /**
             * Shape of a RevokeResponse.
             * @typedef {tenure.v1.RevokeResponse.$Properties} tenure.v1.RevokeResponse.$Shape
             */

            /**
             * Constructs a new RevokeResponse.
             * @memberof tenure.v1
             * @classdesc Represents a RevokeResponse.
             * @constructor
             * @param {tenure.v1.RevokeResponse.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const RevokeResponse = function (properties) {
                this.revoked = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * RevokeResponse revoked.
             * @member {Array.<tenure.v1.Entry.$Properties>} revoked
             * @memberof tenure.v1.RevokeResponse
             * @instance
             */
            RevokeResponse.prototype.revoked = $util.emptyArray;

            /**
             * Encodes the specified RevokeResponse message. Does not implicitly {@link tenure.v1.RevokeResponse.verify|verify} messages.
             * @function encode
             * @memberof tenure.v1.RevokeResponse
             * @static
             * @param {tenure.v1.RevokeResponse.$Properties} message RevokeResponse message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            RevokeResponse.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.revoked != null && message.revoked.length)
                    for (let i = 0; i < message.revoked.length; ++i)
                        $root.tenure.v1.Entry.encode(message.revoked[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a RevokeResponse message from the specified reader or buffer.
             * @function decode
             * @memberof tenure.v1.RevokeResponse
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tenure.v1.RevokeResponse & tenure.v1.RevokeResponse.$Shape} RevokeResponse
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            RevokeResponse.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tenure.v1.RevokeResponse();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if (!(message.revoked && message.revoked.length))
                                message.revoked = [];
                            message.revoked.push($root.tenure.v1.Entry.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return RevokeResponse;
        })();

        return v1;
    })();

    return tenure;
})();

export {
  $root as default
};
