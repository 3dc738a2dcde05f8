package bench;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The benchmark's Java driver. The harness's README.md has its protocol. */
public final class Driver {
  record Request(
      String library,
      List<String> targets,
      int connections,
      int tasks,
      int names,
      String kind,
      String prefix,
      double rampSeconds,
      double seconds,
      double rate,
      long holdMs) {}

  record Answer(
      long cycles, long allCycles, long violations, double p50Ms, double p99Ms, double maxMs) {}

  private Driver() {}

  /** Answers requests until the input ends. */
  public static void main(String[] args) throws Exception {
    Thread.setDefaultUncaughtExceptionHandler((_, error) -> fail(error));
    var gson = new Gson();
    var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    var connections = new ArrayList<Connection>();
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      Request request = gson.fromJson(line, Request.class);
      while (connections.size() < request.connections) {
        String target = request.targets.get(connections.size() % request.targets.size());
        connections.add(Libraries.connect(request.library, target));
      }
      System.out.println(gson.toJson(new Workload(request, connections).run()));
    }
    System.exit(0);
  }

  static void fail(Throwable error) {
    error.printStackTrace();
    Runtime.getRuntime().halt(1);
  }
}
