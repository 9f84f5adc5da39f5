package org.apache.zookeeper;

import java.util.ArrayList;
import java.util.List;

public abstract class KeeperException extends Exception {
    private Code code;
    private String path;
    private List<OpResult> results;

    public KeeperException(Code code) { this.code = code; }

    KeeperException(Code code, String path) {
        this.code = code;
        this.path = path;
    }

    public static KeeperException create(Code code, String path) {
        KeeperException made = create(code);
        made.path = path;
        return made;
    }

    public static KeeperException create(int code, String path) { return create(Code.get(code), path); }
    public static KeeperException create(int code) { return create(Code.get(code)); }

    public static KeeperException create(Code code) {
        return switch (code) {
            case SYSTEMERROR -> new SystemErrorException();
            case RUNTIMEINCONSISTENCY -> new RuntimeInconsistencyException();
            case DATAINCONSISTENCY -> new DataInconsistencyException();
            case CONNECTIONLOSS -> new ConnectionLossException();
            case MARSHALLINGERROR -> new MarshallingErrorException();
            case UNIMPLEMENTED -> new UnimplementedException();
            case OPERATIONTIMEOUT -> new OperationTimeoutException();
            case BADARGUMENTS -> new BadArgumentsException();
            case NEWCONFIGNOQUORUM -> new NewConfigNoQuorum();
            case RECONFIGINPROGRESS -> new ReconfigInProgress();
            case APIERROR -> new APIErrorException();
            case NONODE -> new NoNodeException();
            case NOAUTH -> new NoAuthException();
            case BADVERSION -> new BadVersionException();
            case NOCHILDRENFOREPHEMERALS -> new NoChildrenForEphemeralsException();
            case NODEEXISTS -> new NodeExistsException();
            case NOTEMPTY -> new NotEmptyException();
            case SESSIONEXPIRED -> new SessionExpiredException();
            case INVALIDCALLBACK -> new InvalidCallbackException();
            case INVALIDACL -> new InvalidACLException();
            case AUTHFAILED -> new AuthFailedException();
            case SESSIONMOVED -> new SessionMovedException();
            case NOTREADONLY -> new NotReadOnlyException();
            case EPHEMERALONLOCALSESSION -> new EphemeralOnLocalSessionException();
            case NOWATCHER -> new NoWatcherException();
            case REQUESTTIMEOUT -> new RequestTimeoutException();
            case RECONFIGDISABLED -> new ReconfigDisabledException();
            case SESSIONCLOSEDREQUIRESASLAUTH -> new SessionClosedRequireAuthException();
            case QUOTAEXCEEDED -> new QuotaExceededException();
            case THROTTLEDOP -> new ThrottledOpException();
            default -> throw new IllegalArgumentException("Invalid exception code:" + code.code);
        };
    }

    public Code code() { return code; }
    public int getCode() { return code.code; }
    public void setCode(int code) { this.code = Code.get(code); }
    public String getPath() { return path; }
    public List<OpResult> getResults() { return results == null ? null : new ArrayList<>(results); }

    KeeperException withResults(List<OpResult> results) {
        this.results = results;
        return this;
    }

    @Override
    public String getMessage() {
        return "KeeperErrorCode = " + code.message + (path == null || path.isEmpty() ? "" : " for " + path);
    }

    public interface CodeDeprecated {
        int Ok = 0, SystemError = -1, RuntimeInconsistency = -2, DataInconsistency = -3, ConnectionLoss = -4,
            MarshallingError = -5, Unimplemented = -6, OperationTimeout = -7, BadArguments = -8, NewConfigNoQuorum = -13,
            ReconfigInProgress = -14, UnknownSession = -12, APIError = -100, NoNode = -101, NoAuth = -102, BadVersion = -103,
            NoChildrenForEphemerals = -108, NodeExists = -110, NotEmpty = -111, SessionExpired = -112,
            InvalidCallback = -113, InvalidACL = -114, AuthFailed = -115, EphemeralOnLocalSession = -120;
    }

    public enum Code implements CodeDeprecated {
        OK(0, "ok"),
        SYSTEMERROR(-1, "SystemError"),
        RUNTIMEINCONSISTENCY(-2, "RuntimeInconsistency"),
        DATAINCONSISTENCY(-3, "DataInconsistency"),
        CONNECTIONLOSS(-4, "ConnectionLoss"),
        MARSHALLINGERROR(-5, "MarshallingError"),
        UNIMPLEMENTED(-6, "Unimplemented"),
        OPERATIONTIMEOUT(-7, "OperationTimeout"),
        BADARGUMENTS(-8, "BadArguments"),
        NEWCONFIGNOQUORUM(-13, "NewConfigNoQuorum"),
        RECONFIGINPROGRESS(-14, "ReconfigInProgress"),
        UNKNOWNSESSION(-12, "Unknown error UNKNOWNSESSION"),
        APIERROR(-100, "APIError"),
        NONODE(-101, "NoNode"),
        NOAUTH(-102, "NoAuth"),
        BADVERSION(-103, "BadVersion"),
        NOCHILDRENFOREPHEMERALS(-108, "NoChildrenForEphemerals"),
        NODEEXISTS(-110, "NodeExists"),
        NOTEMPTY(-111, "Directory not empty"),
        SESSIONEXPIRED(-112, "Session expired"),
        INVALIDCALLBACK(-113, "Invalid callback"),
        INVALIDACL(-114, "InvalidACL"),
        AUTHFAILED(-115, "AuthFailed"),
        SESSIONMOVED(-118, "Session moved"),
        NOTREADONLY(-119, "Not a read-only call"),
        EPHEMERALONLOCALSESSION(-120, "Ephemeral node on local session"),
        NOWATCHER(-121, "No such watcher"),
        REQUESTTIMEOUT(-122, "Unknown error REQUESTTIMEOUT"),
        RECONFIGDISABLED(-123, "Reconfig is disabled"),
        SESSIONCLOSEDREQUIRESASLAUTH(-124, "Session closed because client failed to authenticate"),
        QUOTAEXCEEDED(-125, "Quota has exceeded"),
        THROTTLEDOP(-127, "Op throttled due to high load");

        private final int code;
        private final String message;

        Code(int code, String message) {
            this.code = code;
            this.message = message;
        }

        public int intValue() { return code; }

        public static Code get(int code) {
            for (Code known : values()) {
                if (known.code == code) return known;
            }
            throw new IllegalArgumentException("The current client version cannot lookup this code:" + code);
        }
    }

    public static class SystemErrorException extends KeeperException {
        public SystemErrorException() { super(Code.SYSTEMERROR); }
    }

    public static class RuntimeInconsistencyException extends KeeperException {
        public RuntimeInconsistencyException() { super(Code.RUNTIMEINCONSISTENCY); }
    }

    public static class DataInconsistencyException extends KeeperException {
        public DataInconsistencyException() { super(Code.DATAINCONSISTENCY); }
    }

    public static class ConnectionLossException extends KeeperException {
        public ConnectionLossException() { super(Code.CONNECTIONLOSS); }
    }

    public static class MarshallingErrorException extends KeeperException {
        public MarshallingErrorException() { super(Code.MARSHALLINGERROR); }
    }

    public static class UnimplementedException extends KeeperException {
        public UnimplementedException() { super(Code.UNIMPLEMENTED); }
    }

    public static class OperationTimeoutException extends KeeperException {
        public OperationTimeoutException() { super(Code.OPERATIONTIMEOUT); }
    }

    public static class BadArgumentsException extends KeeperException {
        public BadArgumentsException() { super(Code.BADARGUMENTS); }
        public BadArgumentsException(String path) { super(Code.BADARGUMENTS, path); }
    }

    public static class NewConfigNoQuorum extends KeeperException {
        public NewConfigNoQuorum() { super(Code.NEWCONFIGNOQUORUM); }
    }

    public static class ReconfigInProgress extends KeeperException {
        public ReconfigInProgress() { super(Code.RECONFIGINPROGRESS); }
    }

    public static class UnknownSessionException extends KeeperException {
        public UnknownSessionException() { super(Code.UNKNOWNSESSION); }
    }

    public static class APIErrorException extends KeeperException {
        public APIErrorException() { super(Code.APIERROR); }
    }

    public static class NoNodeException extends KeeperException {
        public NoNodeException() { super(Code.NONODE); }
        public NoNodeException(String path) { super(Code.NONODE, path); }
    }

    public static class NoAuthException extends KeeperException {
        public NoAuthException() { super(Code.NOAUTH); }
    }

    public static class BadVersionException extends KeeperException {
        public BadVersionException() { super(Code.BADVERSION); }
        public BadVersionException(String path) { super(Code.BADVERSION, path); }
    }

    public static class NoChildrenForEphemeralsException extends KeeperException {
        public NoChildrenForEphemeralsException() { super(Code.NOCHILDRENFOREPHEMERALS); }
        public NoChildrenForEphemeralsException(String path) { super(Code.NOCHILDRENFOREPHEMERALS, path); }
    }

    public static class NodeExistsException extends KeeperException {
        public NodeExistsException() { super(Code.NODEEXISTS); }
        public NodeExistsException(String path) { super(Code.NODEEXISTS, path); }
    }

    public static class NotEmptyException extends KeeperException {
        public NotEmptyException() { super(Code.NOTEMPTY); }
        public NotEmptyException(String path) { super(Code.NOTEMPTY, path); }
    }

    public static class SessionExpiredException extends KeeperException {
        public SessionExpiredException() { super(Code.SESSIONEXPIRED); }
    }

    public static class InvalidCallbackException extends KeeperException {
        public InvalidCallbackException() { super(Code.INVALIDCALLBACK); }
    }

    public static class InvalidACLException extends KeeperException {
        public InvalidACLException() { super(Code.INVALIDACL); }
        public InvalidACLException(String path) { super(Code.INVALIDACL, path); }
    }

    public static class AuthFailedException extends KeeperException {
        public AuthFailedException() { super(Code.AUTHFAILED); }
    }

    public static class SessionMovedException extends KeeperException {
        public SessionMovedException() { super(Code.SESSIONMOVED); }
    }

    public static class NotReadOnlyException extends KeeperException {
        public NotReadOnlyException() { super(Code.NOTREADONLY); }
    }

    public static class EphemeralOnLocalSessionException extends KeeperException {
        public EphemeralOnLocalSessionException() { super(Code.EPHEMERALONLOCALSESSION); }
    }

    public static class NoWatcherException extends KeeperException {
        public NoWatcherException() { super(Code.NOWATCHER); }
        public NoWatcherException(String path) { super(Code.NOWATCHER, path); }
    }

    public static class RequestTimeoutException extends KeeperException {
        public RequestTimeoutException() { super(Code.REQUESTTIMEOUT); }
    }

    public static class ReconfigDisabledException extends KeeperException {
        public ReconfigDisabledException() { super(Code.RECONFIGDISABLED); }
        public ReconfigDisabledException(String path) { super(Code.RECONFIGDISABLED, path); }
    }

    public static class SessionClosedRequireAuthException extends KeeperException {
        public SessionClosedRequireAuthException() { super(Code.SESSIONCLOSEDREQUIRESASLAUTH); }
        public SessionClosedRequireAuthException(String path) { super(Code.SESSIONCLOSEDREQUIRESASLAUTH, path); }
    }

    public static class QuotaExceededException extends KeeperException {
        public QuotaExceededException() { super(Code.QUOTAEXCEEDED); }
        public QuotaExceededException(String path) { super(Code.QUOTAEXCEEDED, path); }
    }

    public static class ThrottledOpException extends KeeperException {
        public ThrottledOpException() { super(Code.THROTTLEDOP); }
    }
}
