# Three coordinators on one store. These manifests have not been applied to a cluster.
#
# Set the image and TENURE_STORE, and make the two secrets:
#   kubectl create secret tls tenure-tls --cert tenure.crt --key tenure.key
#   kubectl create secret generic tenure-access --from-file keys.json --from-file store-password
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tenure
spec:
  replicas: 3
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app: tenure }
  template:
    metadata:
      labels: { app: tenure }
    spec:
      # The pause, --drain-timeout and one lease (at most --anchor-timeout), with room to spare.
      terminationGracePeriodSeconds: 60
      # Kubernetes would add variables of its own that start with TENURE_.
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext: { runAsNonRoot: true, fsGroup: 1000 }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app: tenure }
      containers:
        - name: tenure
          image: tenure # Built from the Containerfile, in a registry of yours.
          env:
            - { name: TENURE_STORE, value: "mysql://tenure@mysql:3306/tenure" }
            - { name: TENURE_STORE_PASSWORD_FILE, value: /etc/tenure/access/store-password }
            - { name: TENURE_KEYS_FILE, value: /etc/tenure/access/keys.json }
            - { name: TENURE_TLS_CERT_FILE, value: /etc/tenure/tls/tls.crt }
            - { name: TENURE_TLS_KEY_FILE, value: /etc/tenure/tls/tls.key }
          ports:
            - { name: grpc, containerPort: 7420 }
            - { name: https, containerPort: 7421 }
          readinessProbe:
            httpGet: { path: /readyz, port: https, scheme: HTTPS }
            periodSeconds: 2
          livenessProbe:
            httpGet: { path: /livez, port: https, scheme: HTTPS }
            periodSeconds: 10
            timeoutSeconds: 5
          lifecycle:
            # Leave the Service first, so that clients that are asked to move aren't sent back here.
            preStop:
              exec: { command: [sleep, "5"] }
          # No CPU limit: a throttled coordinator answers heartbeats late.
          resources:
            requests: { cpu: "1", memory: 1Gi }
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          # Whole folders: a file that is mounted with subPath is never updated.
          volumeMounts:
            - { name: tls, mountPath: /etc/tenure/tls, readOnly: true }
            - { name: access, mountPath: /etc/tenure/access, readOnly: true }
      volumes:
        - name: tls
          secret: { secretName: tenure-tls }
        - name: access
          secret: { secretName: tenure-access }
---
apiVersion: v1
kind: Service
metadata:
  name: tenure
spec:
  selector: { app: tenure }
  ports:
    - { name: grpc, port: 7420, targetPort: grpc }
    - { name: https, port: 7421, targetPort: https }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: tenure
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: tenure }
