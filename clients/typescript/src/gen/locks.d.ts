import * as $protobuf from "protobufjs/minimal.js";
import Long = require("long");

/** Namespace tenure. */
export namespace tenure {

    /** Namespace v1. */
    namespace v1 {

        /**
         * Properties of a SessionRequest.
         * @deprecated Use tenure.v1.SessionRequest.$Properties instead.
         */
        interface ISessionRequest extends tenure.v1.SessionRequest.$Properties {
        }

        /** Represents a SessionRequest. */
        class SessionRequest {

            /**
             * Constructs a new SessionRequest.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.SessionRequest.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** SessionRequest open. */
            open?: (tenure.v1.Open.$Properties|null);

            /** SessionRequest commands. */
            commands: tenure.v1.Command.$Properties[];

            /** SessionRequest resume. */
            resume?: (tenure.v1.Resume.$Properties|null);

            /**
             * Encodes the specified SessionRequest message. Does not implicitly {@link tenure.v1.SessionRequest.verify|verify} messages.
             * @param message SessionRequest message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.SessionRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a SessionRequest message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.SessionRequest & tenure.v1.SessionRequest.$Shape} SessionRequest
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.SessionRequest & tenure.v1.SessionRequest.$Shape;
        }

        namespace SessionRequest {

            /** Properties of a SessionRequest. */
            interface $Properties {

                /** SessionRequest open */
                open?: (tenure.v1.Open.$Properties|null);

                /** SessionRequest commands */
                commands?: (tenure.v1.Command.$Properties[]|null);

                /** SessionRequest resume */
                resume?: (tenure.v1.Resume.$Properties|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a SessionRequest. */
            type $Shape = tenure.v1.SessionRequest.$Properties;
        }

        /**
         * Properties of an Open.
         * @deprecated Use tenure.v1.Open.$Properties instead.
         */
        interface IOpen extends tenure.v1.Open.$Properties {
        }

        /** Represents an Open. */
        class Open {

            /**
             * Constructs a new Open.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Open.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Open ttlMs. */
            ttlMs: number;

            /** Open owner. */
            owner: string;

            /** Open resumable. */
            resumable: boolean;

            /**
             * Encodes the specified Open message. Does not implicitly {@link tenure.v1.Open.verify|verify} messages.
             * @param message Open message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Open.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an Open message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Open & tenure.v1.Open.$Shape} Open
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Open & tenure.v1.Open.$Shape;
        }

        namespace Open {

            /** Properties of an Open. */
            interface $Properties {

                /** Open ttlMs */
                ttlMs?: (number|null);

                /** Open owner */
                owner?: (string|null);

                /** Open resumable */
                resumable?: (boolean|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an Open. */
            type $Shape = tenure.v1.Open.$Properties;
        }

        /**
         * Properties of a Command.
         * @deprecated Use tenure.v1.Command.$Properties instead.
         */
        interface ICommand extends tenure.v1.Command.$Properties {
        }

        /** Represents a Command. */
        class Command {

            /**
             * Constructs a new Command.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Command.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Command acquire. */
            acquire?: (tenure.v1.Acquire.$Properties|null);

            /** Command cancel. */
            cancel?: (tenure.v1.Cancel.$Properties|null);

            /** Command release. */
            release?: (tenure.v1.Release.$Properties|null);

            /**
             * Encodes the specified Command message. Does not implicitly {@link tenure.v1.Command.verify|verify} messages.
             * @param message Command message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Command.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Command message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Command & tenure.v1.Command.$Shape} Command
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Command & tenure.v1.Command.$Shape;
        }

        namespace Command {

            /** Properties of a Command. */
            interface $Properties {

                /** Command acquire */
                acquire?: (tenure.v1.Acquire.$Properties|null);

                /** Command cancel */
                cancel?: (tenure.v1.Cancel.$Properties|null);

                /** Command release */
                release?: (tenure.v1.Release.$Properties|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Command. */
            type $Shape = tenure.v1.Command.$Properties;
        }

        /** Mode enum. */
        enum Mode {

            /** MODE_UNSPECIFIED value */
            MODE_UNSPECIFIED = 0,

            /** MODE_EXCLUSIVE value */
            MODE_EXCLUSIVE = 1,

            /** MODE_SHARED value */
            MODE_SHARED = 2,

            /** MODE_SEMAPHORE value */
            MODE_SEMAPHORE = 3
        }

        /**
         * Properties of an Acquire.
         * @deprecated Use tenure.v1.Acquire.$Properties instead.
         */
        interface IAcquire extends tenure.v1.Acquire.$Properties {
        }

        /** Represents an Acquire. */
        class Acquire {

            /**
             * Constructs a new Acquire.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Acquire.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Acquire claimId. */
            claimId: (number|Long);

            /** Acquire names. */
            names: string[];

            /** Acquire waitMs. */
            waitMs?: (number|null);

            /** Acquire mode. */
            mode: tenure.v1.Mode;

            /** Acquire limit. */
            limit: number;

            /** Acquire permits. */
            permits: number;

            /** Acquire maxHoldMs. */
            maxHoldMs: number;

            /** Acquire minHoldMs. */
            minHoldMs: number;

            /** Acquire value. */
            value: string;

            /** Acquire brief. */
            brief: boolean;

            /**
             * Encodes the specified Acquire message. Does not implicitly {@link tenure.v1.Acquire.verify|verify} messages.
             * @param message Acquire message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Acquire.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an Acquire message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Acquire & tenure.v1.Acquire.$Shape} Acquire
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Acquire & tenure.v1.Acquire.$Shape;
        }

        namespace Acquire {

            /** Properties of an Acquire. */
            interface $Properties {

                /** Acquire claimId */
                claimId?: (number|Long|null);

                /** Acquire names */
                names?: (string[]|null);

                /** Acquire waitMs */
                waitMs?: (number|null);

                /** Acquire mode */
                mode?: (tenure.v1.Mode|null);

                /** Acquire limit */
                limit?: (number|null);

                /** Acquire permits */
                permits?: (number|null);

                /** Acquire maxHoldMs */
                maxHoldMs?: (number|null);

                /** Acquire minHoldMs */
                minHoldMs?: (number|null);

                /** Acquire value */
                value?: (string|null);

                /** Acquire brief */
                brief?: (boolean|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an Acquire. */
            type $Shape = tenure.v1.Acquire.$Properties;
        }

        /**
         * Properties of a Cancel.
         * @deprecated Use tenure.v1.Cancel.$Properties instead.
         */
        interface ICancel extends tenure.v1.Cancel.$Properties {
        }

        /** Represents a Cancel. */
        class Cancel {

            /**
             * Constructs a new Cancel.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Cancel.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Cancel claimId. */
            claimId: (number|Long);

            /**
             * Encodes the specified Cancel message. Does not implicitly {@link tenure.v1.Cancel.verify|verify} messages.
             * @param message Cancel message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Cancel.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Cancel message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Cancel & tenure.v1.Cancel.$Shape} Cancel
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Cancel & tenure.v1.Cancel.$Shape;
        }

        namespace Cancel {

            /** Properties of a Cancel. */
            interface $Properties {

                /** Cancel claimId */
                claimId?: (number|Long|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Cancel. */
            type $Shape = tenure.v1.Cancel.$Properties;
        }

        /**
         * Properties of a Release.
         * @deprecated Use tenure.v1.Release.$Properties instead.
         */
        interface IRelease extends tenure.v1.Release.$Properties {
        }

        /** Represents a Release. */
        class Release {

            /**
             * Constructs a new Release.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Release.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Release claimId. */
            claimId: (number|Long);

            /**
             * Encodes the specified Release message. Does not implicitly {@link tenure.v1.Release.verify|verify} messages.
             * @param message Release message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Release.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Release message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Release & tenure.v1.Release.$Shape} Release
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Release & tenure.v1.Release.$Shape;
        }

        namespace Release {

            /** Properties of a Release. */
            interface $Properties {

                /** Release claimId */
                claimId?: (number|Long|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Release. */
            type $Shape = tenure.v1.Release.$Properties;
        }

        /**
         * Properties of a Resume.
         * @deprecated Use tenure.v1.Resume.$Properties instead.
         */
        interface IResume extends tenure.v1.Resume.$Properties {
        }

        /** Represents a Resume. */
        class Resume {

            /**
             * Constructs a new Resume.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Resume.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Resume token. */
            token: Uint8Array;

            /** Resume epoch. */
            epoch: number;

            /** Resume claims. */
            claims: tenure.v1.ResumedClaim.$Properties[];

            /**
             * Encodes the specified Resume message. Does not implicitly {@link tenure.v1.Resume.verify|verify} messages.
             * @param message Resume message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Resume.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Resume message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Resume & tenure.v1.Resume.$Shape} Resume
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Resume & tenure.v1.Resume.$Shape;
        }

        namespace Resume {

            /** Properties of a Resume. */
            interface $Properties {

                /** Resume token */
                token?: (Uint8Array|null);

                /** Resume epoch */
                epoch?: (number|null);

                /** Resume claims */
                claims?: (tenure.v1.ResumedClaim.$Properties[]|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Resume. */
            type $Shape = tenure.v1.Resume.$Properties;
        }

        /** ClaimState enum. */
        enum ClaimState {

            /** CLAIM_STATE_UNSPECIFIED value */
            CLAIM_STATE_UNSPECIFIED = 0,

            /** CLAIM_STATE_SENT value */
            CLAIM_STATE_SENT = 1,

            /** CLAIM_STATE_QUEUED value */
            CLAIM_STATE_QUEUED = 2,

            /** CLAIM_STATE_HELD value */
            CLAIM_STATE_HELD = 3,

            /** CLAIM_STATE_ENDING value */
            CLAIM_STATE_ENDING = 4
        }

        /**
         * Properties of a ResumedClaim.
         * @deprecated Use tenure.v1.ResumedClaim.$Properties instead.
         */
        interface IResumedClaim extends tenure.v1.ResumedClaim.$Properties {
        }

        /** Represents a ResumedClaim. */
        class ResumedClaim {

            /**
             * Constructs a new ResumedClaim.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.ResumedClaim.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** ResumedClaim acquire. */
            acquire?: (tenure.v1.Acquire.$Properties|null);

            /** ResumedClaim state. */
            state: tenure.v1.ClaimState;

            /** ResumedClaim fence. */
            fence: (number|Long);

            /** ResumedClaim heldMs. */
            heldMs: number;

            /**
             * Encodes the specified ResumedClaim message. Does not implicitly {@link tenure.v1.ResumedClaim.verify|verify} messages.
             * @param message ResumedClaim message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.ResumedClaim.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a ResumedClaim message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.ResumedClaim & tenure.v1.ResumedClaim.$Shape} ResumedClaim
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.ResumedClaim & tenure.v1.ResumedClaim.$Shape;
        }

        namespace ResumedClaim {

            /** Properties of a ResumedClaim. */
            interface $Properties {

                /** ResumedClaim acquire */
                acquire?: (tenure.v1.Acquire.$Properties|null);

                /** ResumedClaim state */
                state?: (tenure.v1.ClaimState|null);

                /** ResumedClaim fence */
                fence?: (number|Long|null);

                /** ResumedClaim heldMs */
                heldMs?: (number|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a ResumedClaim. */
            type $Shape = tenure.v1.ResumedClaim.$Properties;
        }

        /**
         * Properties of a SessionResponse.
         * @deprecated Use tenure.v1.SessionResponse.$Properties instead.
         */
        interface ISessionResponse extends tenure.v1.SessionResponse.$Properties {
        }

        /** Represents a SessionResponse. */
        class SessionResponse {

            /**
             * Constructs a new SessionResponse.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.SessionResponse.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** SessionResponse events. */
            events: tenure.v1.Event.$Properties[];

            /** SessionResponse received. */
            received: (number|Long);

            /** SessionResponse validForMs. */
            validForMs: number;

            /**
             * Encodes the specified SessionResponse message. Does not implicitly {@link tenure.v1.SessionResponse.verify|verify} messages.
             * @param message SessionResponse message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.SessionResponse.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a SessionResponse message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.SessionResponse & tenure.v1.SessionResponse.$Shape} SessionResponse
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.SessionResponse & tenure.v1.SessionResponse.$Shape;
        }

        namespace SessionResponse {

            /** Properties of a SessionResponse. */
            interface $Properties {

                /** SessionResponse events */
                events?: (tenure.v1.Event.$Properties[]|null);

                /** SessionResponse received */
                received?: (number|Long|null);

                /** SessionResponse validForMs */
                validForMs?: (number|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a SessionResponse. */
            type $Shape = tenure.v1.SessionResponse.$Properties;
        }

        /**
         * Properties of an Event.
         * @deprecated Use tenure.v1.Event.$Properties instead.
         */
        interface IEvent extends tenure.v1.Event.$Properties {
        }

        /** Represents an Event. */
        class Event {

            /**
             * Constructs a new Event.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Event.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Event opened. */
            opened?: (tenure.v1.Opened.$Properties|null);

            /** Event queued. */
            queued?: (tenure.v1.Queued.$Properties|null);

            /** Event granted. */
            granted?: (tenure.v1.Granted.$Properties|null);

            /** Event busy. */
            busy?: (tenure.v1.Busy.$Properties|null);

            /** Event released. */
            released?: (tenure.v1.Released.$Properties|null);

            /** Event lost. */
            lost?: (tenure.v1.Lost.$Properties|null);

            /** Event rejected. */
            rejected?: (tenure.v1.Rejected.$Properties|null);

            /** Event draining. */
            draining?: (tenure.v1.Draining.$Properties|null);

            /** Event resumed. */
            resumed?: (tenure.v1.Resumed.$Properties|null);

            /** Event closed. */
            closed?: (tenure.v1.Closed.$Properties|null);

            /**
             * Encodes the specified Event message. Does not implicitly {@link tenure.v1.Event.verify|verify} messages.
             * @param message Event message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Event.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an Event message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Event & tenure.v1.Event.$Shape} Event
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Event & tenure.v1.Event.$Shape;
        }

        namespace Event {

            /** Properties of an Event. */
            interface $Properties {

                /** Event opened */
                opened?: (tenure.v1.Opened.$Properties|null);

                /** Event queued */
                queued?: (tenure.v1.Queued.$Properties|null);

                /** Event granted */
                granted?: (tenure.v1.Granted.$Properties|null);

                /** Event busy */
                busy?: (tenure.v1.Busy.$Properties|null);

                /** Event released */
                released?: (tenure.v1.Released.$Properties|null);

                /** Event lost */
                lost?: (tenure.v1.Lost.$Properties|null);

                /** Event rejected */
                rejected?: (tenure.v1.Rejected.$Properties|null);

                /** Event draining */
                draining?: (tenure.v1.Draining.$Properties|null);

                /** Event resumed */
                resumed?: (tenure.v1.Resumed.$Properties|null);

                /** Event closed */
                closed?: (tenure.v1.Closed.$Properties|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an Event. */
            type $Shape = tenure.v1.Event.$Properties;
        }

        /**
         * Properties of an Opened.
         * @deprecated Use tenure.v1.Opened.$Properties instead.
         */
        interface IOpened extends tenure.v1.Opened.$Properties {
        }

        /** Represents an Opened. */
        class Opened {

            /**
             * Constructs a new Opened.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Opened.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Opened storeId. */
            storeId: string;

            /** Opened coordinator. */
            coordinator: string;

            /** Opened token. */
            token: Uint8Array;

            /** Opened ttlMs. */
            ttlMs: number;

            /**
             * Encodes the specified Opened message. Does not implicitly {@link tenure.v1.Opened.verify|verify} messages.
             * @param message Opened message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Opened.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an Opened message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Opened & tenure.v1.Opened.$Shape} Opened
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Opened & tenure.v1.Opened.$Shape;
        }

        namespace Opened {

            /** Properties of an Opened. */
            interface $Properties {

                /** Opened storeId */
                storeId?: (string|null);

                /** Opened coordinator */
                coordinator?: (string|null);

                /** Opened token */
                token?: (Uint8Array|null);

                /** Opened ttlMs */
                ttlMs?: (number|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an Opened. */
            type $Shape = tenure.v1.Opened.$Properties;
        }

        /**
         * Properties of a Queued.
         * @deprecated Use tenure.v1.Queued.$Properties instead.
         */
        interface IQueued extends tenure.v1.Queued.$Properties {
        }

        /** Represents a Queued. */
        class Queued {

            /**
             * Constructs a new Queued.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Queued.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Queued claimId. */
            claimId: (number|Long);

            /** Queued ahead. */
            ahead: number;

            /** Queued holders. */
            holders: tenure.v1.Entry.$Properties[];

            /**
             * Encodes the specified Queued message. Does not implicitly {@link tenure.v1.Queued.verify|verify} messages.
             * @param message Queued message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Queued.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Queued message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Queued & tenure.v1.Queued.$Shape} Queued
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Queued & tenure.v1.Queued.$Shape;
        }

        namespace Queued {

            /** Properties of a Queued. */
            interface $Properties {

                /** Queued claimId */
                claimId?: (number|Long|null);

                /** Queued ahead */
                ahead?: (number|null);

                /** Queued holders */
                holders?: (tenure.v1.Entry.$Properties[]|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Queued. */
            type $Shape = tenure.v1.Queued.$Properties;
        }

        /**
         * Properties of a Granted.
         * @deprecated Use tenure.v1.Granted.$Properties instead.
         */
        interface IGranted extends tenure.v1.Granted.$Properties {
        }

        /** Represents a Granted. */
        class Granted {

            /**
             * Constructs a new Granted.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Granted.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Granted claimId. */
            claimId: (number|Long);

            /** Granted fence. */
            fence: (number|Long);

            /**
             * Encodes the specified Granted message. Does not implicitly {@link tenure.v1.Granted.verify|verify} messages.
             * @param message Granted message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Granted.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Granted message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Granted & tenure.v1.Granted.$Shape} Granted
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Granted & tenure.v1.Granted.$Shape;
        }

        namespace Granted {

            /** Properties of a Granted. */
            interface $Properties {

                /** Granted claimId */
                claimId?: (number|Long|null);

                /** Granted fence */
                fence?: (number|Long|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Granted. */
            type $Shape = tenure.v1.Granted.$Properties;
        }

        /**
         * Properties of a Busy.
         * @deprecated Use tenure.v1.Busy.$Properties instead.
         */
        interface IBusy extends tenure.v1.Busy.$Properties {
        }

        /** Represents a Busy. */
        class Busy {

            /**
             * Constructs a new Busy.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Busy.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Busy claimId. */
            claimId: (number|Long);

            /** Busy holders. */
            holders: tenure.v1.Entry.$Properties[];

            /**
             * Encodes the specified Busy message. Does not implicitly {@link tenure.v1.Busy.verify|verify} messages.
             * @param message Busy message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Busy.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Busy message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Busy & tenure.v1.Busy.$Shape} Busy
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Busy & tenure.v1.Busy.$Shape;
        }

        namespace Busy {

            /** Properties of a Busy. */
            interface $Properties {

                /** Busy claimId */
                claimId?: (number|Long|null);

                /** Busy holders */
                holders?: (tenure.v1.Entry.$Properties[]|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Busy. */
            type $Shape = tenure.v1.Busy.$Properties;
        }

        /**
         * Properties of a Released.
         * @deprecated Use tenure.v1.Released.$Properties instead.
         */
        interface IReleased extends tenure.v1.Released.$Properties {
        }

        /** Represents a Released. */
        class Released {

            /**
             * Constructs a new Released.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Released.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Released claimId. */
            claimId: (number|Long);

            /**
             * Encodes the specified Released message. Does not implicitly {@link tenure.v1.Released.verify|verify} messages.
             * @param message Released message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Released.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Released message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Released & tenure.v1.Released.$Shape} Released
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Released & tenure.v1.Released.$Shape;
        }

        namespace Released {

            /** Properties of a Released. */
            interface $Properties {

                /** Released claimId */
                claimId?: (number|Long|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Released. */
            type $Shape = tenure.v1.Released.$Properties;
        }

        /**
         * Properties of a Lost.
         * @deprecated Use tenure.v1.Lost.$Properties instead.
         */
        interface ILost extends tenure.v1.Lost.$Properties {
        }

        /** Represents a Lost. */
        class Lost {

            /**
             * Constructs a new Lost.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Lost.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Lost claimId. */
            claimId: (number|Long);

            /** Lost reason. */
            reason: tenure.v1.Reason;

            /** Lost message. */
            message: string;

            /**
             * Encodes the specified Lost message. Does not implicitly {@link tenure.v1.Lost.verify|verify} messages.
             * @param message Lost message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Lost.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Lost message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Lost & tenure.v1.Lost.$Shape} Lost
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Lost & tenure.v1.Lost.$Shape;
        }

        namespace Lost {

            /** Properties of a Lost. */
            interface $Properties {

                /** Lost claimId */
                claimId?: (number|Long|null);

                /** Lost reason */
                reason?: (tenure.v1.Reason|null);

                /** Lost message */
                message?: (string|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Lost. */
            type $Shape = tenure.v1.Lost.$Properties;
        }

        /**
         * Properties of a Rejected.
         * @deprecated Use tenure.v1.Rejected.$Properties instead.
         */
        interface IRejected extends tenure.v1.Rejected.$Properties {
        }

        /** Represents a Rejected. */
        class Rejected {

            /**
             * Constructs a new Rejected.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Rejected.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Rejected claimId. */
            claimId: (number|Long);

            /** Rejected reason. */
            reason: tenure.v1.Reason;

            /** Rejected message. */
            message: string;

            /**
             * Encodes the specified Rejected message. Does not implicitly {@link tenure.v1.Rejected.verify|verify} messages.
             * @param message Rejected message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Rejected.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Rejected message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Rejected & tenure.v1.Rejected.$Shape} Rejected
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Rejected & tenure.v1.Rejected.$Shape;
        }

        namespace Rejected {

            /** Properties of a Rejected. */
            interface $Properties {

                /** Rejected claimId */
                claimId?: (number|Long|null);

                /** Rejected reason */
                reason?: (tenure.v1.Reason|null);

                /** Rejected message */
                message?: (string|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Rejected. */
            type $Shape = tenure.v1.Rejected.$Properties;
        }

        /**
         * Properties of a Draining.
         * @deprecated Use tenure.v1.Draining.$Properties instead.
         */
        interface IDraining extends tenure.v1.Draining.$Properties {
        }

        /** Represents a Draining. */
        class Draining {

            /**
             * Constructs a new Draining.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Draining.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Draining timeoutMs. */
            timeoutMs: number;

            /**
             * Encodes the specified Draining message. Does not implicitly {@link tenure.v1.Draining.verify|verify} messages.
             * @param message Draining message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Draining.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Draining message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Draining & tenure.v1.Draining.$Shape} Draining
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Draining & tenure.v1.Draining.$Shape;
        }

        namespace Draining {

            /** Properties of a Draining. */
            interface $Properties {

                /** Draining timeoutMs */
                timeoutMs?: (number|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Draining. */
            type $Shape = tenure.v1.Draining.$Properties;
        }

        /**
         * Properties of a Resumed.
         * @deprecated Use tenure.v1.Resumed.$Properties instead.
         */
        interface IResumed extends tenure.v1.Resumed.$Properties {
        }

        /** Represents a Resumed. */
        class Resumed {

            /**
             * Constructs a new Resumed.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Resumed.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /**
             * Encodes the specified Resumed message. Does not implicitly {@link tenure.v1.Resumed.verify|verify} messages.
             * @param message Resumed message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Resumed.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Resumed message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Resumed & tenure.v1.Resumed.$Shape} Resumed
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Resumed & tenure.v1.Resumed.$Shape;
        }

        namespace Resumed {

            /** Properties of a Resumed. */
            interface $Properties {

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Resumed. */
            type $Shape = tenure.v1.Resumed.$Properties;
        }

        /**
         * Properties of a Closed.
         * @deprecated Use tenure.v1.Closed.$Properties instead.
         */
        interface IClosed extends tenure.v1.Closed.$Properties {
        }

        /** Represents a Closed. */
        class Closed {

            /**
             * Constructs a new Closed.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Closed.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Closed reason. */
            reason: tenure.v1.Reason;

            /** Closed message. */
            message: string;

            /**
             * Encodes the specified Closed message. Does not implicitly {@link tenure.v1.Closed.verify|verify} messages.
             * @param message Closed message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Closed.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Closed message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Closed & tenure.v1.Closed.$Shape} Closed
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Closed & tenure.v1.Closed.$Shape;
        }

        namespace Closed {

            /** Properties of a Closed. */
            interface $Properties {

                /** Closed reason */
                reason?: (tenure.v1.Reason|null);

                /** Closed message */
                message?: (string|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Closed. */
            type $Shape = tenure.v1.Closed.$Properties;
        }

        /** Reason enum. */
        enum Reason {

            /** REASON_UNSPECIFIED value */
            REASON_UNSPECIFIED = 0,

            /** REASON_INVALID_NAME value */
            REASON_INVALID_NAME = 1,

            /** REASON_INVALID_ARGUMENT value */
            REASON_INVALID_ARGUMENT = 2,

            /** REASON_DUPLICATE_CLAIM value */
            REASON_DUPLICATE_CLAIM = 3,

            /** REASON_UNKNOWN_CLAIM value */
            REASON_UNKNOWN_CLAIM = 4,

            /** REASON_MESSAGE_TOO_LARGE value */
            REASON_MESSAGE_TOO_LARGE = 5,

            /** REASON_LIMIT_MISMATCH value */
            REASON_LIMIT_MISMATCH = 6,

            /** REASON_QUEUE_FULL value */
            REASON_QUEUE_FULL = 7,

            /** REASON_TOO_MANY_CLAIMS value */
            REASON_TOO_MANY_CLAIMS = 8,

            /** REASON_OVERLOADED value */
            REASON_OVERLOADED = 9,

            /** REASON_STORE_UNAVAILABLE value */
            REASON_STORE_UNAVAILABLE = 10,

            /** REASON_SHUTTING_DOWN value */
            REASON_SHUTTING_DOWN = 11,

            /** REASON_UNAUTHENTICATED value */
            REASON_UNAUTHENTICATED = 12,

            /** REASON_PERMISSION_DENIED value */
            REASON_PERMISSION_DENIED = 13,

            /** REASON_LEASE_EXPIRED value */
            REASON_LEASE_EXPIRED = 14,

            /** REASON_ANCHOR_EXPIRED value */
            REASON_ANCHOR_EXPIRED = 15,

            /** REASON_REVOKED value */
            REASON_REVOKED = 16,

            /** REASON_ENTRY_REMOVED value */
            REASON_ENTRY_REMOVED = 17,

            /** REASON_HOLD_LIMIT value */
            REASON_HOLD_LIMIT = 18,

            /** REASON_SLOW_READER value */
            REASON_SLOW_READER = 19,

            /** REASON_MOVED value */
            REASON_MOVED = 20,

            /** REASON_STORE_REFUSED value */
            REASON_STORE_REFUSED = 21,

            /** REASON_STREAM_DROPPED value */
            REASON_STREAM_DROPPED = 22,

            /** REASON_UNREACHABLE value */
            REASON_UNREACHABLE = 23,

            /** REASON_WRONG_STORE value */
            REASON_WRONG_STORE = 24,

            /** REASON_BUSY value */
            REASON_BUSY = 25,

            /** REASON_CANCELLED value */
            REASON_CANCELLED = 26,

            /** REASON_RELEASED value */
            REASON_RELEASED = 27,

            /** REASON_SESSION_CLOSED value */
            REASON_SESSION_CLOSED = 28
        }

        /**
         * Properties of an Entry.
         * @deprecated Use tenure.v1.Entry.$Properties instead.
         */
        interface IEntry extends tenure.v1.Entry.$Properties {
        }

        /** Represents an Entry. */
        class Entry {

            /**
             * Constructs a new Entry.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.Entry.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Entry name. */
            name: string;

            /** Entry owner. */
            owner: string;

            /** Entry mode. */
            mode: tenure.v1.Mode;

            /** Entry limit. */
            limit: number;

            /** Entry permits. */
            permits: number;

            /** Entry fence. */
            fence: (number|Long);

            /** Entry value. */
            value: string;

            /** Entry coordinator. */
            coordinator: string;

            /** Entry queuedAtMs. */
            queuedAtMs: (number|Long);

            /** Entry heldMs. */
            heldMs?: (number|Long|null);

            /** Entry path. */
            path: string;

            /** Entry lingering. */
            lingering: boolean;

            /** Entry revoked. */
            revoked: boolean;

            /**
             * Encodes the specified Entry message. Does not implicitly {@link tenure.v1.Entry.verify|verify} messages.
             * @param message Entry message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.Entry.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an Entry message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.Entry & tenure.v1.Entry.$Shape} Entry
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.Entry & tenure.v1.Entry.$Shape;
        }

        namespace Entry {

            /** Properties of an Entry. */
            interface $Properties {

                /** Entry name */
                name?: (string|null);

                /** Entry owner */
                owner?: (string|null);

                /** Entry mode */
                mode?: (tenure.v1.Mode|null);

                /** Entry limit */
                limit?: (number|null);

                /** Entry permits */
                permits?: (number|null);

                /** Entry fence */
                fence?: (number|Long|null);

                /** Entry value */
                value?: (string|null);

                /** Entry coordinator */
                coordinator?: (string|null);

                /** Entry queuedAtMs */
                queuedAtMs?: (number|Long|null);

                /** Entry heldMs */
                heldMs?: (number|Long|null);

                /** Entry path */
                path?: (string|null);

                /** Entry lingering */
                lingering?: (boolean|null);

                /** Entry revoked */
                revoked?: (boolean|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an Entry. */
            type $Shape = tenure.v1.Entry.$Properties;
        }

        /**
         * Properties of a WatchRequest.
         * @deprecated Use tenure.v1.WatchRequest.$Properties instead.
         */
        interface IWatchRequest extends tenure.v1.WatchRequest.$Properties {
        }

        /** Represents a WatchRequest. */
        class WatchRequest {

            /**
             * Constructs a new WatchRequest.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.WatchRequest.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** WatchRequest name. */
            name: string;

            /**
             * Encodes the specified WatchRequest message. Does not implicitly {@link tenure.v1.WatchRequest.verify|verify} messages.
             * @param message WatchRequest message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.WatchRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a WatchRequest message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.WatchRequest & tenure.v1.WatchRequest.$Shape} WatchRequest
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.WatchRequest & tenure.v1.WatchRequest.$Shape;
        }

        namespace WatchRequest {

            /** Properties of a WatchRequest. */
            interface $Properties {

                /** WatchRequest name */
                name?: (string|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a WatchRequest. */
            type $Shape = tenure.v1.WatchRequest.$Properties;
        }

        /** WatchState enum. */
        enum WatchState {

            /** WATCH_STATE_UNSPECIFIED value */
            WATCH_STATE_UNSPECIFIED = 0,

            /** WATCH_STATE_UNKNOWN value */
            WATCH_STATE_UNKNOWN = 1,

            /** WATCH_STATE_FREE value */
            WATCH_STATE_FREE = 2,

            /** WATCH_STATE_HELD value */
            WATCH_STATE_HELD = 3
        }

        /**
         * Properties of a WatchResponse.
         * @deprecated Use tenure.v1.WatchResponse.$Properties instead.
         */
        interface IWatchResponse extends tenure.v1.WatchResponse.$Properties {
        }

        /** Represents a WatchResponse. */
        class WatchResponse {

            /**
             * Constructs a new WatchResponse.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.WatchResponse.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** WatchResponse state. */
            state: tenure.v1.WatchState;

            /** WatchResponse holders. */
            holders: tenure.v1.Entry.$Properties[];

            /** WatchResponse keepAlive. */
            keepAlive: boolean;

            /**
             * Encodes the specified WatchResponse message. Does not implicitly {@link tenure.v1.WatchResponse.verify|verify} messages.
             * @param message WatchResponse message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.WatchResponse.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a WatchResponse message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.WatchResponse & tenure.v1.WatchResponse.$Shape} WatchResponse
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.WatchResponse & tenure.v1.WatchResponse.$Shape;
        }

        namespace WatchResponse {

            /** Properties of a WatchResponse. */
            interface $Properties {

                /** WatchResponse state */
                state?: (tenure.v1.WatchState|null);

                /** WatchResponse holders */
                holders?: (tenure.v1.Entry.$Properties[]|null);

                /** WatchResponse keepAlive */
                keepAlive?: (boolean|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a WatchResponse. */
            type $Shape = tenure.v1.WatchResponse.$Properties;
        }

        /**
         * Properties of a ListRequest.
         * @deprecated Use tenure.v1.ListRequest.$Properties instead.
         */
        interface IListRequest extends tenure.v1.ListRequest.$Properties {
        }

        /** Represents a ListRequest. */
        class ListRequest {

            /**
             * Constructs a new ListRequest.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.ListRequest.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** ListRequest prefix. */
            prefix: string;

            /** ListRequest pageSize. */
            pageSize: number;

            /** ListRequest pageToken. */
            pageToken: string;

            /**
             * Encodes the specified ListRequest message. Does not implicitly {@link tenure.v1.ListRequest.verify|verify} messages.
             * @param message ListRequest message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.ListRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a ListRequest message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.ListRequest & tenure.v1.ListRequest.$Shape} ListRequest
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.ListRequest & tenure.v1.ListRequest.$Shape;
        }

        namespace ListRequest {

            /** Properties of a ListRequest. */
            interface $Properties {

                /** ListRequest prefix */
                prefix?: (string|null);

                /** ListRequest pageSize */
                pageSize?: (number|null);

                /** ListRequest pageToken */
                pageToken?: (string|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a ListRequest. */
            type $Shape = tenure.v1.ListRequest.$Properties;
        }

        /**
         * Properties of a ListResponse.
         * @deprecated Use tenure.v1.ListResponse.$Properties instead.
         */
        interface IListResponse extends tenure.v1.ListResponse.$Properties {
        }

        /** Represents a ListResponse. */
        class ListResponse {

            /**
             * Constructs a new ListResponse.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.ListResponse.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** ListResponse locks. */
            locks: tenure.v1.LockSummary.$Properties[];

            /** ListResponse nextPageToken. */
            nextPageToken: string;

            /**
             * Encodes the specified ListResponse message. Does not implicitly {@link tenure.v1.ListResponse.verify|verify} messages.
             * @param message ListResponse message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.ListResponse.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a ListResponse message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.ListResponse & tenure.v1.ListResponse.$Shape} ListResponse
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.ListResponse & tenure.v1.ListResponse.$Shape;
        }

        namespace ListResponse {

            /** Properties of a ListResponse. */
            interface $Properties {

                /** ListResponse locks */
                locks?: (tenure.v1.LockSummary.$Properties[]|null);

                /** ListResponse nextPageToken */
                nextPageToken?: (string|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a ListResponse. */
            type $Shape = tenure.v1.ListResponse.$Properties;
        }

        /**
         * Properties of a LockSummary.
         * @deprecated Use tenure.v1.LockSummary.$Properties instead.
         */
        interface ILockSummary extends tenure.v1.LockSummary.$Properties {
        }

        /** Represents a LockSummary. */
        class LockSummary {

            /**
             * Constructs a new LockSummary.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.LockSummary.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** LockSummary name. */
            name: string;

            /** LockSummary holderCount. */
            holderCount: number;

            /** LockSummary waiterCount. */
            waiterCount: number;

            /** LockSummary holder. */
            holder?: (tenure.v1.Entry.$Properties|null);

            /**
             * Encodes the specified LockSummary message. Does not implicitly {@link tenure.v1.LockSummary.verify|verify} messages.
             * @param message LockSummary message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.LockSummary.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a LockSummary message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.LockSummary & tenure.v1.LockSummary.$Shape} LockSummary
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.LockSummary & tenure.v1.LockSummary.$Shape;
        }

        namespace LockSummary {

            /** Properties of a LockSummary. */
            interface $Properties {

                /** LockSummary name */
                name?: (string|null);

                /** LockSummary holderCount */
                holderCount?: (number|null);

                /** LockSummary waiterCount */
                waiterCount?: (number|null);

                /** LockSummary holder */
                holder?: (tenure.v1.Entry.$Properties|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a LockSummary. */
            type $Shape = tenure.v1.LockSummary.$Properties;
        }

        /**
         * Properties of an InspectRequest.
         * @deprecated Use tenure.v1.InspectRequest.$Properties instead.
         */
        interface IInspectRequest extends tenure.v1.InspectRequest.$Properties {
        }

        /** Represents an InspectRequest. */
        class InspectRequest {

            /**
             * Constructs a new InspectRequest.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.InspectRequest.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** InspectRequest name. */
            name: string;

            /**
             * Encodes the specified InspectRequest message. Does not implicitly {@link tenure.v1.InspectRequest.verify|verify} messages.
             * @param message InspectRequest message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.InspectRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an InspectRequest message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.InspectRequest & tenure.v1.InspectRequest.$Shape} InspectRequest
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.InspectRequest & tenure.v1.InspectRequest.$Shape;
        }

        namespace InspectRequest {

            /** Properties of an InspectRequest. */
            interface $Properties {

                /** InspectRequest name */
                name?: (string|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an InspectRequest. */
            type $Shape = tenure.v1.InspectRequest.$Properties;
        }

        /**
         * Properties of an InspectResponse.
         * @deprecated Use tenure.v1.InspectResponse.$Properties instead.
         */
        interface IInspectResponse extends tenure.v1.InspectResponse.$Properties {
        }

        /** Represents an InspectResponse. */
        class InspectResponse {

            /**
             * Constructs a new InspectResponse.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.InspectResponse.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** InspectResponse holders. */
            holders: tenure.v1.Entry.$Properties[];

            /** InspectResponse waiters. */
            waiters: tenure.v1.Entry.$Properties[];

            /** InspectResponse holderCount. */
            holderCount: number;

            /** InspectResponse waiterCount. */
            waiterCount: number;

            /** InspectResponse path. */
            path: string;

            /**
             * Encodes the specified InspectResponse message. Does not implicitly {@link tenure.v1.InspectResponse.verify|verify} messages.
             * @param message InspectResponse message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.InspectResponse.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an InspectResponse message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.InspectResponse & tenure.v1.InspectResponse.$Shape} InspectResponse
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.InspectResponse & tenure.v1.InspectResponse.$Shape;
        }

        namespace InspectResponse {

            /** Properties of an InspectResponse. */
            interface $Properties {

                /** InspectResponse holders */
                holders?: (tenure.v1.Entry.$Properties[]|null);

                /** InspectResponse waiters */
                waiters?: (tenure.v1.Entry.$Properties[]|null);

                /** InspectResponse holderCount */
                holderCount?: (number|null);

                /** InspectResponse waiterCount */
                waiterCount?: (number|null);

                /** InspectResponse path */
                path?: (string|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an InspectResponse. */
            type $Shape = tenure.v1.InspectResponse.$Properties;
        }

        /**
         * Properties of a CheckRequest.
         * @deprecated Use tenure.v1.CheckRequest.$Properties instead.
         */
        interface ICheckRequest extends tenure.v1.CheckRequest.$Properties {
        }

        /** Represents a CheckRequest. */
        class CheckRequest {

            /**
             * Constructs a new CheckRequest.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.CheckRequest.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** CheckRequest name. */
            name: string;

            /** CheckRequest fence. */
            fence: (number|Long);

            /**
             * Encodes the specified CheckRequest message. Does not implicitly {@link tenure.v1.CheckRequest.verify|verify} messages.
             * @param message CheckRequest message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.CheckRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a CheckRequest message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.CheckRequest & tenure.v1.CheckRequest.$Shape} CheckRequest
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.CheckRequest & tenure.v1.CheckRequest.$Shape;
        }

        namespace CheckRequest {

            /** Properties of a CheckRequest. */
            interface $Properties {

                /** CheckRequest name */
                name?: (string|null);

                /** CheckRequest fence */
                fence?: (number|Long|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a CheckRequest. */
            type $Shape = tenure.v1.CheckRequest.$Properties;
        }

        /**
         * Properties of a CheckResponse.
         * @deprecated Use tenure.v1.CheckResponse.$Properties instead.
         */
        interface ICheckResponse extends tenure.v1.CheckResponse.$Properties {
        }

        /** Represents a CheckResponse. */
        class CheckResponse {

            /**
             * Constructs a new CheckResponse.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.CheckResponse.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** CheckResponse current. */
            current: boolean;

            /**
             * Encodes the specified CheckResponse message. Does not implicitly {@link tenure.v1.CheckResponse.verify|verify} messages.
             * @param message CheckResponse message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.CheckResponse.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a CheckResponse message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.CheckResponse & tenure.v1.CheckResponse.$Shape} CheckResponse
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.CheckResponse & tenure.v1.CheckResponse.$Shape;
        }

        namespace CheckResponse {

            /** Properties of a CheckResponse. */
            interface $Properties {

                /** CheckResponse current */
                current?: (boolean|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a CheckResponse. */
            type $Shape = tenure.v1.CheckResponse.$Properties;
        }

        /**
         * Properties of a RevokeRequest.
         * @deprecated Use tenure.v1.RevokeRequest.$Properties instead.
         */
        interface IRevokeRequest extends tenure.v1.RevokeRequest.$Properties {
        }

        /** Represents a RevokeRequest. */
        class RevokeRequest {

            /**
             * Constructs a new RevokeRequest.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.RevokeRequest.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** RevokeRequest name. */
            name: string;

            /** RevokeRequest fence. */
            fence: (number|Long);

            /** RevokeRequest force. */
            force: boolean;

            /** RevokeRequest why. */
            why: string;

            /** RevokeRequest who. */
            who: string;

            /**
             * Encodes the specified RevokeRequest message. Does not implicitly {@link tenure.v1.RevokeRequest.verify|verify} messages.
             * @param message RevokeRequest message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.RevokeRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a RevokeRequest message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.RevokeRequest & tenure.v1.RevokeRequest.$Shape} RevokeRequest
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.RevokeRequest & tenure.v1.RevokeRequest.$Shape;
        }

        namespace RevokeRequest {

            /** Properties of a RevokeRequest. */
            interface $Properties {

                /** RevokeRequest name */
                name?: (string|null);

                /** RevokeRequest fence */
                fence?: (number|Long|null);

                /** RevokeRequest force */
                force?: (boolean|null);

                /** RevokeRequest why */
                why?: (string|null);

                /** RevokeRequest who */
                who?: (string|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a RevokeRequest. */
            type $Shape = tenure.v1.RevokeRequest.$Properties;
        }

        /**
         * Properties of a RevokeResponse.
         * @deprecated Use tenure.v1.RevokeResponse.$Properties instead.
         */
        interface IRevokeResponse extends tenure.v1.RevokeResponse.$Properties {
        }

        /** Represents a RevokeResponse. */
        class RevokeResponse {

            /**
             * Constructs a new RevokeResponse.
             * @param [properties] Properties to set
             */
            constructor(properties?: tenure.v1.RevokeResponse.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** RevokeResponse revoked. */
            revoked: tenure.v1.Entry.$Properties[];

            /**
             * Encodes the specified RevokeResponse message. Does not implicitly {@link tenure.v1.RevokeResponse.verify|verify} messages.
             * @param message RevokeResponse message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tenure.v1.RevokeResponse.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a RevokeResponse message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tenure.v1.RevokeResponse & tenure.v1.RevokeResponse.$Shape} RevokeResponse
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tenure.v1.RevokeResponse & tenure.v1.RevokeResponse.$Shape;
        }

        namespace RevokeResponse {

            /** Properties of a RevokeResponse. */
            interface $Properties {

                /** RevokeResponse revoked */
                revoked?: (tenure.v1.Entry.$Properties[]|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a RevokeResponse. */
            type $Shape = tenure.v1.RevokeResponse.$Properties;
        }
    }
}
